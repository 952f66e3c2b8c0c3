package orderingpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Archivable implements orderingports.Archivable. It counts the sold units of the orders that are away
// in their offers' archived_sold, so that the audit can still add up an offer's orders.
type Archivable struct {
	DB *postgres.DB
}

const dueForHistory = `ended_at IS NOT NULL AND refund_status IN ('none', 'completed') AND NOT payment_unconfirmed AND NOT disputed
	AND greatest(ended_at, brought_back_at) <= ?`

// countArchived adds the units of the orders in "moved", times a sign. It locks the offers in the usual order.
const countArchived = `
	, units AS (
		SELECT store_id, business_date, line.product_id, sum(line.quantity) AS units
		FROM moved, jsonb_to_recordset(lines) AS line (product_id uuid, quantity integer)
		WHERE status IN ('completed', 'no_show') GROUP BY 1, 2, 3
	), locked AS MATERIALIZED (
		SELECT units.* FROM units JOIN offers USING (store_id, business_date, product_id)
		ORDER BY 1, 2, 3 FOR NO KEY UPDATE OF offers
	)
	UPDATE offers o SET archived_sold = archived_sold + ?1 * locked.units FROM locked
	WHERE (o.store_id, o.business_date, o.product_id) = (locked.store_id, locked.business_date, locked.product_id)`

type archivableRow struct {
	orderRow
	Since time.Time
}

func (a *Archivable) Due(ctx context.Context, cutOff time.Time) batch.Backlog[order.State] {
	const since = "greatest(ended_at, brought_back_at)"
	return pgstore.Backlog(ctx, a.DB, func(last archivableRow) pgstore.Fragment {
		return bun.SafeQuery("SELECT *, "+since+" AS since FROM orders WHERE "+dueForHistory+" ?", cutOff, pgstore.DueAfter(since, last.Since, last.ID))
	}, archivableRow.state)
}

func (a *Archivable) Remove(ctx context.Context, copied []order.State, cutOff time.Time) error {
	versions := convert.Slice(copied, func(s order.State) pgstore.Fragment { return bun.SafeQuery("(?::uuid, ?)", s.ID, s.Version) })
	remove := bun.SafeQuery(`DELETE FROM orders WHERE id = ANY (ARRAY(
		SELECT id FROM orders WHERE (id, version) IN (VALUES ?) AND `+dueForHistory+` FOR UPDATE SKIP LOCKED))`, bun.List(versions), cutOff)
	_, err := a.DB.Conn(ctx).ExecContext(ctx, "WITH moved AS (?0 RETURNING *)"+countArchived, remove, 1)
	return err
}

func (a *Archivable) RaiseVersion(ctx context.Context, id uuid.UUID, above int64) error {
	_, err := a.DB.Exec(ctx, "UPDATE orders SET version = $2::bigint + 1 WHERE id = $1 AND version <= $2", id, above)
	return err
}

func (a *Archivable) Keep(ctx context.Context, id uuid.UUID, now time.Time) (bool, error) {
	kept, err := a.DB.Exec(ctx, "UPDATE orders SET brought_back_at = $2 WHERE id = $1", id, now)
	return kept == 1, err
}

func (a *Archivable) Unarchive(ctx context.Context, state order.State, now time.Time) error {
	insert := a.DB.Conn(ctx).NewInsert().Model(newOrderRow(state)).Value("brought_back_at", "?", now).
		On("CONFLICT DO NOTHING").Returning("*")
	_, err := a.DB.Conn(ctx).ExecContext(ctx, "WITH moved AS (?0)"+countArchived, insert, -1)
	return err
}
