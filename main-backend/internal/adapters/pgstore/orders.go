package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Orders implements ports.Orders.
type Orders struct {
	DB *postgres.DB
}

func (o *Orders) Add(ctx context.Context, state order.State) error {
	_, err := o.DB.Conn(ctx).NewInsert().Model(newOrderRow(state)).Returning("").Exec(ctx)
	return err
}

func (o *Orders) Save(ctx context.Context, state order.State) error {
	_, err := o.DB.Conn(ctx).NewUpdate().Model(newOrderRow(state)).WherePK().Returning("").Exec(ctx)
	return err
}

func (o *Orders) Get(ctx context.Context, id uuid.UUID) (order.State, error) {
	return scanOrder(ctx, o.where(ctx, "id = ?", id))
}

func (o *Orders) GetByPaymentID(ctx context.Context, paymentID string) (order.State, error) {
	return scanOrder(ctx, o.where(ctx, "payment_id = ?", paymentID))
}

func (o *Orders) GetByPickupCode(ctx context.Context, storeID uuid.UUID, code order.PickupCode) (order.State, error) {
	return scanOrder(ctx, o.where(ctx, "store_id = ? AND pickup_code = ?", storeID, code))
}

func (o *Orders) Lock(ctx context.Context, id uuid.UUID) (*order.Order, error) {
	state, err := scanOrder(ctx, o.where(ctx, "id = ?", id).For("UPDATE"))
	return order.Restore(state), err
}

func (o *Orders) Others(ctx context.Context, ref order.Ref) ([]order.State, error) {
	var rows []orderRow
	err := o.where(ctx, "customer_id = ? AND id <> ?", ref.CustomerID, ref.ID).
		Where("status = 'held' OR (store_id = ? AND business_date = ? AND status IN ('paid', 'accepted', 'completed', 'no_show'))",
			ref.Day.StoreID, date(ref.Day.Date)).
		Model(&rows).Column("id", "customer_id", "store_id", "business_date", "status", "hold_expires_at", "lines").Scan(ctx)
	return convert(rows, orderRow.state), err
}

func (o *Orders) AnyOpen(ctx context.Context, day store.DayID) (bool, error) {
	return o.where(ctx, "store_id = ? AND business_date = ? AND due_at IS NOT NULL", day.StoreID, date(day.Date)).
		Table("orders").Exists(ctx)
}

func (o *Orders) List(ctx context.Context, filter ports.OrderFilter, before *ports.OrderKey, limit int) ([]order.State, error) {
	var rows []orderRow
	query := o.DB.Conn(ctx).NewSelect().Model(&rows).OrderExpr("placed_at DESC, id DESC").Limit(int64(limit))
	if filter.CustomerID != uuid.Nil {
		query.Where("customer_id = ?", filter.CustomerID)
	}
	if filter.StoreID != uuid.Nil {
		query.Where("store_id = ?", filter.StoreID)
	}
	if len(filter.Statuses) > 0 {
		query.Where("status IN (?)", bun.List(filter.Statuses))
	}
	if len(filter.RefundStatuses) > 0 {
		query.Where("refund_status IN (?)", bun.List(filter.RefundStatuses))
	}
	if before != nil {
		query.Where("(placed_at, id) < (?, ?)", before.PlacedAt, before.ID)
	}
	err := query.Scan(ctx)
	return convert(rows, orderRow.state), err
}

func (o *Orders) where(ctx context.Context, condition string, args ...any) *bun.SelectQuery {
	return o.DB.Conn(ctx).NewSelect().Where(condition, args...)
}

func scanOrder(ctx context.Context, query *bun.SelectQuery) (order.State, error) {
	var row orderRow
	err := query.Model(&row).Scan(ctx)
	return row.state(), orMissing(err, order.ErrNotFound)
}
