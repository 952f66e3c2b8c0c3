package orderingpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Orders implements orderingports.Orders.
type Orders struct {
	DB *postgres.DB
}

var (
	orderTable        = postgres.TableOf[orderRow]()
	orderByID         = orderTable.Select("WHERE id = $1")
	orderByPayment    = orderTable.Select("WHERE payment_id = $1")
	orderByPickupCode = orderTable.Select("WHERE store_id = $1 AND pickup_code = $2")
	lockOrder         = orderByID + " FOR UPDATE"
)

func (o *Orders) Add(ctx context.Context, state order.State) error {
	insert, args := orderTable.Insert(*newOrderRow(state))
	return o.DB.WriteChecked(ctx, func(numbered int64) error {
		if numbered == 0 {
			return order.ErrNumberTaken
		}
		return nil
	}, "WITH added AS ("+insert+` RETURNING id)
		INSERT INTO order_numbers SELECT id FROM added WHERE NOT EXISTS (SELECT FROM order_numbers WHERE number = order_number(id)) ON CONFLICT DO NOTHING`, args...)
}

func (o *Orders) Save(ctx context.Context, state order.State) error {
	update, args := orderTable.Update(*newOrderRow(state))
	return o.DB.Write(ctx, update, args...)
}

func (o *Orders) Get(ctx context.Context, id uuid.UUID) (order.State, error) {
	return o.one(ctx, orderByID, id)
}

func (o *Orders) GetByPaymentID(ctx context.Context, paymentID string) (order.State, error) {
	return o.one(ctx, orderByPayment, paymentID)
}

func (o *Orders) IDsOfNumber(ctx context.Context, number order.Number) (ids []uuid.UUID, err error) {
	err = o.DB.Conn(ctx).NewRaw("SELECT DISTINCT order_id FROM order_numbers WHERE number = ?", int32(number)).Scan(ctx, &ids)
	return ids, err
}

func (o *Orders) GetByPickupCode(ctx context.Context, storeID uuid.UUID, code order.PickupCode) (order.State, error) {
	return o.one(ctx, orderByPickupCode, storeID, code)
}

func (o *Orders) Lock(ctx context.Context, id uuid.UUID) (*order.Order, error) {
	state, err := o.one(ctx, lockOrder, id)
	return order.Restore(state), err
}

func (o *Orders) Others(ctx context.Context, ref order.Ref) ([]order.State, error) {
	rows, err := postgres.All[orderRow](ctx, o.DB, `
		SELECT id, customer_id, store_id, business_date, status, hold_expires_at, lines, timeline FROM orders
		WHERE customer_id = $1 AND id <> $2 AND (status = 'held' OR (store_id = $3 AND business_date = `+pgstore.DayOrLatest("$3", "$4")+"))",
		ref.CustomerID, ref.ID, ref.Day.StoreID, pgstore.Date(ref.Day.Date))
	return convert.Slice(rows, orderRow.state), err
}

// TakenSince counts the whole of a cancelled order if some of its units may have been written off, since the order does not say which.
func (o *Orders) TakenSince(ctx context.Context, day store.Day, counts []stock.Count) (map[uuid.UUID]int, error) {
	rows, err := postgres.All[order.Item](ctx, o.DB, `
		SELECT product_id, sum(line.quantity) AS quantity
		FROM orders, jsonb_to_recordset(lines) AS line (product_id uuid, quantity integer)
		JOIN unnest($4::uuid[], $5::timestamptz[]) AS counted (product_id, as_of) USING (product_id)
		WHERE store_id = $1 AND business_date = $2 AND placed_at >= $3 AND CASE
			WHEN status = 'held' THEN (timeline -> -1 ->> 'at')::timestamptz > as_of
			WHEN status IN ('paid', 'accepted', 'completed', 'no_show') THEN paid_at > as_of
			WHEN timeline @? '$[*].reason ? (@ == "seller_cancelled" || @ == "seller_refunded" || @ == "operator_refunded")' THEN paid_at > as_of END
		GROUP BY product_id`, day.StoreID, pgstore.Date(day.Date), day.OpensAt,
		convert.Slice(counts, func(c stock.Count) uuid.UUID { return c.ProductID }), convert.Slice(counts, func(c stock.Count) time.Time { return c.AsOf }))
	taken := map[uuid.UUID]int{}
	for _, row := range rows {
		taken[row.ProductID] = row.Quantity
	}
	return taken, err
}

func (o *Orders) ProductsOrdered(ctx context.Context, day store.Day) (ids []uuid.UUID, err error) {
	err = o.DB.Conn(ctx).NewRaw(`
		SELECT DISTINCT product_id FROM orders, jsonb_to_recordset(lines) AS line (product_id uuid)
		WHERE store_id = ? AND business_date = ? AND placed_at >= ?`, day.StoreID, pgstore.Date(day.Date), day.OpensAt).Scan(ctx, &ids)
	return ids, err
}

func (o *Orders) AnyOpen(ctx context.Context, day store.DayID) (bool, error) {
	return o.DB.Conn(ctx).NewSelect().Table("orders").
		Where("store_id = ? AND business_date = ? AND due_at IS NOT NULL", day.StoreID, pgstore.Date(day.Date)).Exists(ctx)
}

func (o *Orders) one(ctx context.Context, statement postgres.Statement, args ...any) (order.State, error) {
	row, err := postgres.One[orderRow](ctx, o.DB, statement, args...)
	return row.state(), pgstore.OrMissing(err, order.ErrNotFound)
}

// LastChange is when an order's timeline last grew, or its refund was last asked for.
const LastChange = "greatest((timeline -> -1 ->> 'at')::timestamptz, captured_at, refund_requested_at)"

// CheckedOutOrChanged counts an order's whole business day, since a checkout leaves no time.
func (o *Orders) CheckedOutOrChanged(ctx context.Context, since time.Time) (ids []string, err error) {
	err = o.DB.Conn(ctx).NewRaw(`
		SELECT payment_id FROM orders
		WHERE checkouts > 0 AND (closes_at >= ?0 OR `+LastChange+` >= ?0 OR refund_status IN ('pending', 'failed'))
		UNION SELECT payment_id FROM sales_ledger WHERE recorded_at >= ?0`, since).Scan(ctx, &ids)
	return ids, err
}
