package orderingpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/batch"
	"lastcall/platform/postgres"
)

// DueOrders implements orderingports.DueOrders.
type DueOrders struct {
	DB *postgres.DB
}

const refColumns = "id, customer_id, store_id, business_date"

func (d *DueOrders) WithExpiredHold(ctx context.Context, now time.Time) batch.Backlog[order.Ref] {
	return d.by(ctx, "due_at", now, "status = 'held'")
}

func (d *DueOrders) PastDeadline(ctx context.Context, now time.Time) batch.Backlog[order.Ref] {
	return d.by(ctx, "due_at", now, "status <> 'held'")
}

func (d *DueOrders) WithRefundOwedSince(ctx context.Context, cutOff time.Time) batch.Backlog[order.Ref] {
	return d.by(ctx, "refund_requested_at", cutOff, "refund_status IN ('pending', 'failed')")
}

type closedDay struct {
	StoreID      uuid.UUID
	BusinessDate pgstore.Date
}

func (d *DueOrders) OfClosedDays(ctx context.Context, now time.Time) batch.Backlog[order.Ref] {
	return func(yield func([]order.Ref, error) bool) {
		var days []closedDay
		err := d.DB.Conn(ctx).NewRaw(`
			SELECT store_id, business_date FROM business_days d WHERE closed_early_at IS NOT NULL AND closes_at > ? AND EXISTS (
				SELECT FROM orders WHERE (store_id, business_date) = (d.store_id, d.business_date) AND due_at IS NOT NULL OFFSET 0)
			ORDER BY closed_early_at`, now).Scan(ctx, &days)
		if err != nil {
			yield(nil, err)
			return
		}
		for _, day := range days {
			for refs, err := range d.ofDay(ctx, day) {
				if !yield(refs, err) || err != nil {
					return
				}
			}
		}
	}
}

func (d *DueOrders) ofDay(ctx context.Context, day closedDay) batch.Backlog[order.Ref] {
	return pgstore.Backlog(ctx, d.DB, func(last refRow) pgstore.Fragment {
		return bun.SafeQuery("SELECT "+refColumns+" FROM orders WHERE store_id = ? AND business_date = ? AND due_at IS NOT NULL AND id > ? ORDER BY id",
			day.StoreID, day.BusinessDate, last.ID)
	}, refRow.ref)
}

type dueRef struct {
	refRow
	Since time.Time
}

func (d *DueOrders) by(ctx context.Context, column bun.Safe, cutOff time.Time, condition bun.Safe) batch.Backlog[order.Ref] {
	return pgstore.Backlog(ctx, d.DB, func(last dueRef) pgstore.Fragment {
		return bun.SafeQuery("SELECT "+refColumns+", ?0 AS since FROM orders WHERE ?0 <= ?1 AND ?2 ?3",
			column, cutOff, condition, pgstore.DueAfter(column, last.Since, last.ID))
	}, dueRef.ref)
}
