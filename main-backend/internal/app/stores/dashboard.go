package stores

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Dashboard is a store's latest business day.
type Dashboard struct {
	Now     time.Time
	Trading store.StoreDay
	Offers  []stock.Offer
	// OpenOrders are the first of those that are paid or accepted.
	OpenOrders page.List[order.State]
}

// Dashboard returns today's stock and the orders that wait for the seller.
func (s *Service) Dashboard(ctx context.Context, claim store.Claim) (board Dashboard, err error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return board, err
	}
	board.Now = s.Clock.Now()
	if board.Trading, err = s.Days.Latest(ctx, claim.StoreID); err != nil {
		return board, err
	}
	if board.Offers, err = s.Offers.ListOfDay(ctx, board.Trading.ID()); err != nil {
		return board, err
	}
	waiting := ports.OrderFilter{StoreID: claim.StoreID, Statuses: order.UncollectedStatuses}
	listing, err := s.History.List(ctx, waiting, page.Request{Limit: page.MaxLimit})
	board.OpenOrders = listing.List
	return board, err
}
