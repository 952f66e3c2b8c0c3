package ordering

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
)

// Purchases is what a customer does with orders.
type Purchases struct {
	Updater      *Updater
	History      *History
	Viewer       *Viewer
	SignIn       *identity.SignIn
	Idempotency  *app.Idempotency
	Clock        ports.Clock
	Orders       orderingports.Orders
	Gate         catalogports.StockGate
	Refusals     orderingports.RefusalCounter
	Installation orderingports.Installation
}

// CheckOut extends the order's hold for a payment, or takes its units again. It never asks the archive, where no
// order can be paid: with MongoDB down, unknown ids would fail here and open payment-backend's breaker for everyone.
func (s *Purchases) CheckOut(ctx context.Context, actor access.Actor, orderID uuid.UUID) (order.State, error) {
	if err := actor.Check(access.Buy); err != nil {
		return order.State{}, err
	}
	state, err := s.Orders.Get(ctx, orderID)
	if err != nil {
		return order.State{}, err
	}
	if state.CustomerID != actor.AccountID {
		return order.State{}, order.ErrNotFound
	}
	return s.Updater.Update(ctx, state.Ref, func(ctx context.Context, o *order.Order, in order.Conditions) error {
		if !in.CustomerActive {
			return order.ErrNotFound
		}
		availability, err := s.Updater.availability(ctx, o)
		if err != nil {
			return err
		}
		return o.CheckOut(availability, in)
	})
}

// Cancel ends the order, with a refund if it was paid.
func (s *Purchases) Cancel(ctx context.Context, actor access.Actor, orderID uuid.UUID, note string) (View, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	if err != nil {
		return View{}, err
	}
	state, err := s.Updater.UpdateFound(ctx, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.CancelByCustomer(note, in.Now)
	})
	return s.Viewer.withoutProfile(actor.Role, state), err
}

// Get returns one of the customer's orders.
func (s *Purchases) Get(ctx context.Context, actor access.Actor, orderID uuid.UUID) (View, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	return s.Viewer.withoutProfile(actor.Role, found.State), err
}

// PickupCode returns the code of an order that has been paid.
func (s *Purchases) PickupCode(ctx context.Context, actor access.Actor, orderID uuid.UUID) (order.PickupCode, error) {
	found, err := s.History.FindOwn(ctx, actor, orderID)
	if err == nil && found.PickupCode == "" {
		err = order.ErrInvalidState
	}
	return found.PickupCode, err
}

// List returns the customer's orders that the search asks for.
func (s *Purchases) List(ctx context.Context, actor access.Actor, search Search, request page.Request) (Listing[View], error) {
	if err := actor.Check(access.Buy); err != nil {
		return Listing[View]{}, err
	}
	listing, err := s.History.search(ctx, orderingports.OrderFilter{CustomerID: actor.AccountID}, search, request)
	if err != nil {
		return Listing[View]{}, err
	}
	return s.Viewer.listing(ctx, everywhere(actor.Role), listing)
}
