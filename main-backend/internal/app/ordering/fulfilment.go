package ordering

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// Fulfilment is what a seller does with a store's orders.
type Fulfilment struct {
	Updater     *Updater
	History     *History
	Viewer      *Viewer
	Refunder    *Refunder
	Guard       *catalog.Guard
	Idempotency *app.Idempotency
	Clock       ports.Clock
	Orders      orderingports.Orders
	Days        catalogports.Days
	Offers      catalogports.Offers
}

// Accept promises the customer the order.
func (s *Fulfilment) Accept(ctx context.Context, actor access.Actor, storeID, orderID uuid.UUID, note string) (View, error) {
	role, found, err := s.find(ctx, actor, access.FulfilOrders, storeID, orderID)
	if err != nil {
		return View{}, err
	}
	return s.update(ctx, actor, role, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.Accept(note, in.Now)
	})
}

// Cancel refunds an uncollected order. Its units go back on sale only with restock.
func (s *Fulfilment) Cancel(ctx context.Context, actor access.Actor, storeID, orderID uuid.UUID, note string, restock bool) (View, error) {
	role, found, err := s.find(ctx, actor, access.RefundStoreOrders, storeID, orderID)
	if err != nil {
		return View{}, err
	}
	return s.update(ctx, actor, role, found, func(_ context.Context, o *order.Order, in order.Conditions) error {
		return o.CancelBySeller(note, restock, in.Now)
	})
}

// Refund pays back some of an order, or all. It returns the order's people apart from the reply, which is stored.
func (s *Fulfilment) Refund(ctx context.Context, actor access.Actor, storeID, orderID uuid.UUID, refund RefundRequest) (People, error) {
	role, found, err := s.find(ctx, actor, access.RefundStoreOrders, storeID, orderID)
	if err != nil {
		return People{}, err
	}
	if err := s.Refunder.refund(ctx, actor, role, found, refund, nil); err != nil {
		return People{}, err
	}
	return s.Viewer.people(ctx, role, found.State, actor)
}

// Redeem completes the order that has the pickup code at this store. A refusal names the order.
// It returns the order's people apart from the reply, which is stored.
func (s *Fulfilment) Redeem(ctx context.Context, actor access.Actor, storeID uuid.UUID, typedCode string, request app.Request[View]) (People, error) {
	role, err := s.Guard.Role(ctx, actor, access.FulfilOrders, storeID)
	if err != nil {
		return People{}, err
	}
	code, err := order.ParsePickupCode(typedCode)
	if err != nil {
		return People{}, err
	}
	found, err := s.Orders.GetByPickupCode(ctx, storeID, code)
	if err != nil {
		return People{}, err
	}
	err = app.Once(ctx, s.Idempotency, request.For(actor, "redeemPickupCode", found.ID), func(ctx context.Context) (View, error) {
		state, err := s.Updater.Update(ctx, found.Ref, by(actor, func(_ context.Context, o *order.Order, in order.Conditions) error {
			return o.Redeem(in.Now)
		}))
		return s.Viewer.withoutProfile(role, state), err
	})
	if err != nil {
		return People{}, fault.Naming(err, found.ID.String())
	}
	return s.Viewer.people(ctx, role, found, actor)
}

// Get returns one of the store's orders.
func (s *Fulfilment) Get(ctx context.Context, actor access.Actor, storeID, orderID uuid.UUID) (View, error) {
	role, found, err := s.find(ctx, actor, access.ViewStoreOrders, storeID, orderID)
	if err != nil {
		return View{}, err
	}
	return s.Viewer.one(ctx, role, found.State)
}

// List returns the store's orders that the search asks for.
func (s *Fulfilment) List(ctx context.Context, actor access.Actor, storeID uuid.UUID, search Search, request page.Request) (Listing[View], error) {
	role, err := s.Guard.Role(ctx, actor, access.ViewStoreOrders, storeID)
	if err != nil {
		return Listing[View]{}, err
	}
	listing, err := s.History.search(ctx, orderingports.OrderFilter{StoreID: storeID}, search, request)
	if err != nil {
		return Listing[View]{}, err
	}
	return s.Viewer.listing(ctx, everywhere(role), listing)
}

// Dashboard is a store's latest business day.
type Dashboard struct {
	Now      time.Time
	StoreDay store.StoreDay
	Offers   []stock.Offer
	// OpenOrders are the first of those that are paid or accepted.
	OpenOrders page.List[View]
}

// Dashboard returns today's stock and the orders that wait for the seller.
func (s *Fulfilment) Dashboard(ctx context.Context, actor access.Actor, storeID uuid.UUID) (board Dashboard, err error) {
	waiting, err := s.List(ctx, actor, storeID, Search{Statuses: order.UncollectedStatuses}, page.Request{Limit: page.MaxLimit})
	if err != nil {
		return board, err
	}
	board.Now, board.OpenOrders = s.Clock.Now(), waiting.List
	if board.StoreDay, err = s.Days.Latest(ctx, storeID); err != nil {
		return board, err
	}
	board.Offers, err = s.Offers.ListOfDay(ctx, board.StoreDay.ID())
	return board, err
}

func (s *Fulfilment) find(ctx context.Context, actor access.Actor, permission access.Permission, storeID, orderID uuid.UUID) (access.Role, Found, error) {
	role, err := s.Guard.Role(ctx, actor, permission, storeID)
	if err != nil {
		return "", Found{}, err
	}
	found, err := s.History.Find(ctx, orderID)
	if err == nil && found.Day.StoreID != storeID {
		return "", Found{}, order.ErrNotFound
	}
	return role, found, err
}

func (s *Fulfilment) update(ctx context.Context, actor access.Actor, role access.Role, found Found, decide Decision) (View, error) {
	state, err := s.Updater.UpdateFound(ctx, found, by(actor, decide))
	if err != nil {
		return View{}, err
	}
	return s.Viewer.one(ctx, role, state)
}

// by has the order's timeline name the actor.
func by(actor access.Actor, decide Decision) Decision {
	return func(ctx context.Context, o *order.Order, in order.Conditions) error {
		o.ActAs(actor.ID())
		return decide(ctx, o, in)
	}
}
