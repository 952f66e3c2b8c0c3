// Package orderlist pages through orders, newest first.
package orderlist

import (
	"context"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Live returns a page of the orders that are in PostgreSQL.
func Live(ctx context.Context, orders ports.Orders, filter ports.OrderFilter, request page.Request) (page.List[order.State], error) {
	before, err := page.After[ports.OrderKey](request)
	if err != nil {
		return page.List[order.State]{}, err
	}
	states, err := orders.List(ctx, filter, before, request.Limit+1)
	if err != nil {
		return page.List[order.State]{}, err
	}
	return page.Cut(request, states, keyOf)
}

func keyOf(state order.State) ports.OrderKey {
	return ports.OrderKey{PlacedAt: state.PlacedAt, ID: state.ID}
}
