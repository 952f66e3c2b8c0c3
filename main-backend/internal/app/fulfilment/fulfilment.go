// Package fulfilment is what a seller does with a store's orders.
package fulfilment

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Desk    *orderdesk.Desk
	History *history.Service
	Stores  ports.Stores
	Orders  ports.Orders
}

// Accept promises the customer the order.
func (s *Service) Accept(ctx context.Context, claim store.Claim, orderID uuid.UUID, note string) (order.State, error) {
	return s.change(ctx, claim, orderID, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.Accept(note, in.Now)
	})
}

// Cancel refunds an uncollected order. Its units go back on sale only with restock.
func (s *Service) Cancel(ctx context.Context, claim store.Claim, orderID uuid.UUID, note string, restock bool) (order.State, error) {
	return s.change(ctx, claim, orderID, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.CancelBySeller(note, restock, in.Now)
	})
}

// Refund pays back some units of an order that Get returned, or all if units is nil.
// It is apart from Get so that it can run in an idempotency key's transaction, where MongoDB must not be asked.
func (s *Service) Refund(ctx context.Context, found history.Found, units *order.Basket, note string) (order.State, error) {
	return s.Desk.ChangeFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.RefundUnits(units, order.BySeller, note, in.Now)
	})
}

// Redeem completes the order that has the pickup code at this store.
func (s *Service) Redeem(ctx context.Context, claim store.Claim, typedCode string) (order.State, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return order.State{}, err
	}
	code, err := order.ParsePickupCode(typedCode)
	if err != nil {
		return order.State{}, err
	}
	state, err := s.Orders.GetByPickupCode(ctx, claim.StoreID, code)
	if err != nil {
		return order.State{}, err
	}
	return s.Desk.Change(ctx, state.Ref, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.Redeem(in.Now)
	})
}

// Get returns one of the store's orders.
func (s *Service) Get(ctx context.Context, claim store.Claim, orderID uuid.UUID) (history.Found, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return history.Found{}, err
	}
	found, err := s.History.Find(ctx, orderID)
	if err == nil && found.Day.StoreID != claim.StoreID {
		return history.Found{}, order.ErrNotFound
	}
	return found, err
}

// List returns the store's orders of the given statuses, or of any.
func (s *Service) List(ctx context.Context, claim store.Claim, statuses []order.Status, request page.Request) (history.Listing, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return history.Listing{}, err
	}
	return s.History.List(ctx, ports.OrderFilter{StoreID: claim.StoreID, Statuses: statuses}, request)
}

func (s *Service) change(ctx context.Context, claim store.Claim, orderID uuid.UUID, decide orderdesk.Decision) (order.State, error) {
	found, err := s.Get(ctx, claim, orderID)
	if err != nil {
		return order.State{}, err
	}
	return s.Desk.ChangeFound(ctx, found, decide)
}
