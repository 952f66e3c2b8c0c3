package pgstore

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// DueOrders implements ports.DueOrders.
type DueOrders struct {
	DB *postgres.DB
}

func (d *DueOrders) WithExpiredHold(ctx context.Context, now time.Time, batch ports.Batch) ([]order.Ref, error) {
	return d.next(ctx, batch, "due_at <= ? AND status = 'held'", now)
}

func (d *DueOrders) PastDeadline(ctx context.Context, now time.Time, batch ports.Batch) ([]order.Ref, error) {
	return d.next(ctx, batch, "due_at <= ? AND status <> 'held'", now)
}

func (d *DueOrders) OfClosedDays(ctx context.Context, now time.Time, batch ports.Batch) ([]order.Ref, error) {
	return d.next(ctx, batch, `due_at IS NOT NULL AND (store_id, business_date) IN (
		SELECT store_id, business_date FROM business_days WHERE closed_early_at IS NOT NULL AND closes_at > ?)`, now)
}

func (d *DueOrders) WithRefundOwedSince(ctx context.Context, cutOff time.Time, batch ports.Batch) ([]order.Ref, error) {
	return d.next(ctx, batch, "refund_status IN ('pending', 'failed') AND refund_requested_at <= ?", cutOff)
}

func (d *DueOrders) next(ctx context.Context, batch ports.Batch, condition string, at time.Time) ([]order.Ref, error) {
	var rows []refRow
	err := nextBatch(d.DB.Conn(ctx), batch, "SELECT id, customer_id, store_id, business_date FROM orders WHERE "+condition, at).
		Scan(ctx, &rows)
	return convert(rows, refRow.ref), err
}
