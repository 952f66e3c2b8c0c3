package privacy

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// OrderRecords reads a customer's orders from PostgreSQL and from the archive. It is never called inside a transaction.
type OrderRecords struct {
	Orders  orderingports.Orders
	Archive orderingports.Archive
	Format  privacyports.OrderFormat
}

// of returns the oldest first. It fails while the archive is down, since a part would pass for the whole.
func (r *OrderRecords) of(ctx context.Context, customerID uuid.UUID) ([]order.State, error) {
	found := map[uuid.UUID]order.State{}
	err := eachPage(ctx, r.Orders, r.Archive, orderingports.OrderFilter{CustomerID: customerID}, func(orders []order.State) error {
		for _, o := range orders {
			if _, live := found[o.ID]; !live {
				found[o.ID] = o
			}
		}
		return nil
	})
	return slices.SortedFunc(maps.Values(found), func(a, b order.State) int { return bytes.Compare(a.ID[:], b.ID[:]) }), err
}

func (r *OrderRecords) encode(orders []order.State) (records []json.RawMessage, err error) {
	records = make([]json.RawMessage, len(orders))
	for i := 0; i < len(orders) && err == nil; i++ {
		records[i], err = r.Format.Encode(orders[i])
	}
	return records, err
}

const ordersAtOnce = 200

type listOrders func(ctx context.Context, filter orderingports.OrderFilter, before *orderingports.OrderKey, limit int) ([]order.State, error)

// eachPage takes PostgreSQL first. An order is in the archive before it leaves there, so this misses none, and may give one twice.
func eachPage(
	ctx context.Context, live orderingports.Orders, archive orderingports.Archive, filter orderingports.OrderFilter, visit func([]order.State) error,
) error {
	for _, list := range []listOrders{live.List, archive.List} {
		var before *orderingports.OrderKey
		for {
			orders, err := list(ctx, filter, before, ordersAtOnce)
			if err != nil {
				return err
			}
			if len(orders) == 0 {
				break
			}
			if err := visit(orders); err != nil {
				return err
			}
			last := orders[len(orders)-1]
			before = &orderingports.OrderKey{PlacedAt: last.PlacedAt, ID: last.ID}
		}
	}
	return nil
}
