package ordering

import (
	"context"
	"slices"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Listing is a page of orders, newest first.
type Listing[T any] struct {
	page.List[T]
	// HistoryUnavailable says that ended orders may be missing from it.
	HistoryUnavailable bool
}

// List returns a page of the orders that match, from both places.
func (s *History) List(ctx context.Context, filter orderingports.OrderFilter, request page.Request) (Listing[order.State], error) {
	before, err := page.After[orderingports.OrderKey](request)
	if err != nil {
		return Listing[order.State]{}, err
	}
	states, err := s.Orders.List(ctx, filter, before, request.Limit+1)
	if err != nil {
		return Listing[order.State]{}, err
	}
	var listing Listing[order.State]
	if mayBeArchived(filter) {
		archived, err := s.Archive.List(ctx, filter, before, request.Limit+1)
		if listing.HistoryUnavailable = fault.KindOf(err) == fault.KindUnavailable; err != nil && !listing.HistoryUnavailable {
			return Listing[order.State]{}, err
		}
		states = merge(states, archived)
	}
	listing.List, err = page.Cut(request, states, func(state order.State) orderingports.OrderKey {
		return orderingports.OrderKey{PlacedAt: state.PlacedAt, ID: state.ID}
	})
	return listing, err
}

func mayBeArchived(filter orderingports.OrderFilter) bool {
	ended := func(status order.Status) bool { return !status.Open() }
	return (len(filter.Statuses) == 0 || slices.ContainsFunc(filter.Statuses, ended)) &&
		(len(filter.RefundStatuses) == 0 || slices.Contains(filter.RefundStatuses, order.RefundCompleted))
}

// merge keeps the live version of an order that is in both lists.
func merge(live, archived []order.State) []order.State {
	states := slices.Concat(live, archived)
	slices.SortStableFunc(states, order.NewestFirst)
	return slices.CompactFunc(states, func(a, b order.State) bool { return a.ID == b.ID })
}
