package orderingpg

import (
	"cmp"
	"context"
	"strings"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/convert"
)

const newestFirst = "placed_at DESC, id DESC"

func (o *Orders) List(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) ([]order.State, error) {
	query := o.newest(ctx, filter, before, limit)
	if filter.StoreIDs != nil { // Only the stores with the newest orders can be on the page, so the others cost one row each.
		leading := bun.SafeQuery("SELECT store FROM unnest(?) AS chain (store), LATERAL (?) o ORDER BY "+newestFirst+" LIMIT ?",
			pgstore.UUIDs(filter.StoreIDs), o.newest(ctx, filter, before, 1), limit)
		query = o.DB.Conn(ctx).NewSelect().ColumnExpr("o.*").TableExpr("(?) chain, LATERAL (?) o", leading, query).OrderExpr(newestFirst).Limit(int64(limit))
	}
	var rows []orderRow
	err := query.Scan(ctx, &rows)
	return convert.Slice(rows, orderRow.state), err
}

// newest selects from one store at most. For a chain, that is the chain.store of an outer query.
func (o *Orders) newest(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) *bun.SelectQuery {
	query := o.DB.Conn(ctx).NewSelect().Table("orders").OrderExpr(newestFirst).Limit(int64(limit))
	if before != nil {
		query.Where("(placed_at, id) < (?, ?)", before.PlacedAt, before.ID)
	}
	narrow(query, filter)
	switch {
	case len(filter.RefundStatuses) > 0:
		if len(filter.Statuses) > 0 {
			query.Where("status IN (?)", bun.List(filter.Statuses))
		}
		// Each status is a range of the index, in the list's order.
		query = o.DB.Conn(ctx).NewSelect().ColumnExpr("o.*").OrderExpr(newestFirst).Limit(int64(limit)).
			TableExpr("unnest(?::text[]) AS wanted (refund), LATERAL (?) o", pgdialect.Array(filter.RefundStatuses),
				query.Where("refund_status = wanted.refund AND refund_status <> 'none'"))
	case len(filter.Statuses) > 0:
		query = o.DB.Conn(ctx).NewSelect().TableExpr("(?) orders", withStatuses(query, filter.Statuses)).OrderExpr(newestFirst).Limit(int64(limit))
	}
	return query
}

func (o *Orders) PlacedWithin(ctx context.Context, storeIDs []uuid.UUID, from, to calendar.Date) (orderingports.Span, error) {
	var start, end bun.NullTime
	err := o.DB.Conn(ctx).NewRaw(`SELECT
		min((SELECT opens_at FROM business_days WHERE store_id = store AND business_date BETWEEN ?1 AND ?2 ORDER BY business_date LIMIT 1)),
		max((SELECT closes_at FROM business_days WHERE store_id = store AND business_date BETWEEN ?1 AND ?2 ORDER BY business_date DESC LIMIT 1))
		FROM unnest(?0) AS store`,
		pgstore.UUIDs(storeIDs), cmp.Or(from, "-infinity"), cmp.Or(to, "infinity")).Scan(ctx, &start, &end)
	return orderingports.Span{Start: start.Time, End: end.Time}, err
}

func narrow(query *bun.SelectQuery, filter orderingports.OrderFilter) {
	if len(filter.IDs) > 0 {
		query.Where("id = ANY (?)", pgstore.UUIDs(filter.IDs))
	}
	if filter.CustomerID != uuid.Nil {
		query.Where("customer_id = ?", filter.CustomerID)
	}
	if filter.StoreID != uuid.Nil {
		query.Where("store_id = ?", filter.StoreID)
	}
	if filter.StoreIDs != nil {
		query.Where("store_id = chain.store")
	}
	if filter.PaymentID != "" {
		query.Where("payment_id = ?", filter.PaymentID)
	}
	if filter.PickupCode != "" {
		query.Where("pickup_code = ?", filter.PickupCode)
	}
	if !filter.Placed.End.IsZero() {
		query.Where("placed_at BETWEEN ? AND ?", filter.Placed.Start, filter.Placed.End)
	}
	if filter.From != "" {
		query.Where("business_date >= ?", pgstore.Date(filter.From))
	}
	if filter.To != "" {
		query.Where("business_date <= ?", pgstore.Date(filter.To))
	}
}

// withStatuses runs the query once for the open statuses and once for each ended one, so that each is a range of an index.
func withStatuses(query *bun.SelectQuery, statuses []order.Status) pgstore.Fragment {
	var open []order.Status
	var parts []any
	for _, status := range statuses {
		if status.Open() {
			open = append(open, status)
		} else {
			parts = append(parts, query.Clone().Where("status = ?", status))
		}
	}
	if len(open) > 0 {
		parts = append(parts, query.Clone().Where("status IN (?) AND due_at IS NOT NULL", bun.List(open)))
	}
	return bun.SafeQuery("(?)"+strings.Repeat(" UNION ALL (?)", len(parts)-1), parts...)
}
