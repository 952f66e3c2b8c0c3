package ordering

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

// Chain shows all the stores that the actor owns or works at as one. At each, they see what their role there allows.
type Chain struct {
	Guard    *catalog.Guard
	History  *History
	Viewer   *Viewer
	Clock    ports.Clock
	Branches orderingports.Branches
}

// Orders returns those that the search asks for.
func (s *Chain) Orders(ctx context.Context, actor access.Actor, search Search, request page.Request) (Listing[View], error) {
	stores, err := s.Guard.StoresWith(ctx, actor, access.ViewStoreOrders)
	if err != nil || len(stores) == 0 {
		return Listing[View]{}, err
	}
	listing, err := s.History.search(ctx, orderingports.OrderFilter{StoreIDs: stores.StoreIDs()}, search, request)
	if err != nil {
		return Listing[View]{}, err
	}
	return s.Viewer.listing(ctx, func(storeID uuid.UUID) access.Role { return stores[storeID] }, listing)
}

// Dashboard returns each store's latest business day, and the time.
func (s *Chain) Dashboard(ctx context.Context, actor access.Actor, request page.Request) (board catalog.ChainPage[orderingports.Branch], now time.Time, _ error) {
	stores, err := s.Guard.StoresWith(ctx, actor, access.ViewStoreOrders)
	if err != nil {
		return board, now, err
	}
	board, err = catalog.PageOfChain(stores, request, func(ids []uuid.UUID) ([]orderingports.Branch, error) { return s.Branches.Of(ctx, ids) })
	return board, s.Clock.Now(), err
}
