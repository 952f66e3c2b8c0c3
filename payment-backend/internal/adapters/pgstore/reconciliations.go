package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Reconciliations implements ports.Reconciliations.
type Reconciliations struct {
	DB *postgres.DB
}

type reconciliationRow struct {
	StoreID        uuid.UUID
	PortOneStoreID string `bun:"portone_store_id"`
	ListedUntil    time.Time
	ActiveAt       time.Time
}

// Claim also takes an account whose secret was rejected, since the rejection may have been a passing one, and the store
// takes no orders until that is known. After a day without a checkout it does so only once an hour.
func (r *Reconciliations) Claim(ctx context.Context, now, retryAt time.Time, limit int) ([]ports.Reconciliation, error) {
	var rows []reconciliationRow
	err := r.DB.Conn(ctx).NewRaw(`
		WITH due AS MATERIALIZED (
			SELECT store_id, portone_store_id FROM merchant_accounts WHERE reconcile_at <= ?0
				AND (NOT rejected OR active_at > ?0::timestamptz - interval '1 day' OR reconcile_at <= ?0::timestamptz - interval '1 hour')
			ORDER BY reconcile_at LIMIT ?1 FOR UPDATE SKIP LOCKED
		), claimed AS (
			UPDATE merchant_accounts SET reconcile_at = ?2 WHERE (store_id, portone_store_id) IN (SELECT * FROM due) RETURNING *
		)
		SELECT store_id, portone_store_id, least(one.listed_until, copies.listed_until) AS listed_until, greatest(one.active_at, copies.active_at) AS active_at
		FROM (SELECT DISTINCT ON (coalesce(shared_by, store_id), portone_store_id) * FROM claimed) one, LATERAL (
			SELECT min(listed_until) AS listed_until, max(active_at) AS active_at
			FROM merchant_accounts WHERE shared_by = one.shared_by AND portone_store_id = one.portone_store_id
		) copies`, now, limit, retryAt).Scan(ctx, &rows)
	return convert(rows, func(row reconciliationRow) ports.Reconciliation {
		return ports.Reconciliation{
			Account:     merchant.Ref{Holder: row.StoreID, PortOneStoreID: row.PortOneStoreID},
			ListedUntil: row.ListedUntil.UTC(), ActiveAt: row.ActiveAt.UTC(),
		}
	}), err
}

func (r *Reconciliations) Complete(ctx context.Context, done ports.Reconciliation, nextAt time.Time) error {
	_, err := r.DB.Conn(ctx).NewUpdate().Table("merchant_accounts").
		Set("listed_until = greatest(listed_until, ?)", done.ListedUntil).
		Set("reconcile_at = CASE WHEN active_at > ? THEN reconcile_at ELSE ? END", done.ActiveAt, nextAt).
		Where("?", isCopyOf(done.Account, always)).Exec(ctx)
	return err
}

func (r *Reconciliations) Wake(ctx context.Context, account merchant.Ref, now time.Time) error {
	_, err := r.DB.Conn(ctx).NewUpdate().Table("merchant_accounts").Set("active_at = ?0, reconcile_at = least(reconcile_at, ?0)", now).
		Where(isAccount, account.Holder, account.PortOneStoreID).Exec(ctx)
	return err
}
