package ordering

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/waiting"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/batch"
)

// errLineMoved undoes a turn that was chosen before the offer was locked, and is no longer the right one.
var errLineMoved = errors.New("the waiting list has changed")

// Turns gives reserved units to those who wait for them. The transaction that frees units reserves them, so a late job loses nobody their turn.
type Turns struct {
	Updater      *Updater
	Lists        orderingports.WaitingLists
	Installation orderingports.Installation
}

// Give works through the lists that have reserved units.
func (s *Turns) Give(ctx context.Context) error { return s.serveAll(ctx, s.Lists.WithReserve(ctx)) }

// Review ends the lists whose sales are over, and looks again at those who were passed over while units are on sale.
func (s *Turns) Review(ctx context.Context) error {
	return s.serveAll(ctx, s.Lists.ToReview(ctx, s.Updater.Clock.Now()))
}

func (s *Turns) serveAll(ctx context.Context, lists batch.Backlog[waiting.List]) error {
	return batch.Run(ctx, lists, func(list waiting.List) uuid.UUID { return list.ProductID }, s.serve)
}

// serve takes two transactions for each turn, because a customer's lock comes before an offer's, and only the offer's says who is next.
func (s *Turns) serve(ctx context.Context, list waiting.List) error {
	var passedOver []uuid.UUID
	for {
		next, err := s.next(ctx, list, passedOver)
		if err != nil || next.CustomerID == uuid.Nil {
			return err
		}
		switch err := s.give(ctx, next, passedOver); {
		case err == nil || errors.Is(err, errLineMoved) || errors.Is(err, order.ErrNumberTaken):
		case order.IsAboutCustomer(err):
			passedOver = append(passedOver, next.CustomerID)
		default:
			return err
		}
	}
}

// next returns whose turn it is. If it is nobody's, the reserved units go on sale.
func (s *Turns) next(ctx context.Context, list waiting.List, passedOver []uuid.UUID) (next waiting.Entry, _ error) {
	u := s.Updater
	err := u.Tx.InTx(ctx, func(ctx context.Context) error {
		day, err := u.Days.LockShared(ctx, list.Day)
		if err != nil {
			return err
		}
		offer, err := u.lockOffer(ctx, list)
		if err != nil {
			return err
		}
		now := u.Clock.Now()
		if waiting.Ended(day.Day, offer, now) {
			return errors.Join(s.Lists.Clear(ctx, list), u.Inventory.Reserve(ctx, day.Day, offer.Level, stock.Demand{Wanted: offer.Wanted}, 0, now))
		}
		if !day.TakesOrders(now) { // The store is paused, and the units wait with the list.
			return nil
		}
		if next, err = s.Lists.First(ctx, list, offer.Free(), passedOver); err != nil || next.CustomerID != uuid.Nil {
			return err
		}
		demand, err := s.Lists.Demand(ctx, list) // Erasure removes entries without counting.
		if err != nil {
			return err
		}
		return u.Inventory.Reserve(ctx, day.Day, offer.Level, demand, 0, now)
	})
	return next, err
}

func (s *Turns) give(ctx context.Context, entry waiting.Entry, passedOver []uuid.UUID) error {
	customer := access.Actor{Role: access.Customer, AccountID: entry.CustomerID}
	_, err := s.Updater.Create(ctx, customer, entry.Day.StoreID, nil, func(ctx context.Context, found order.Availability, in order.Conditions) (_ *order.Order, err error) {
		if in.PaymentMark, err = s.Installation.PaymentMark(ctx); err != nil {
			return nil, err
		}
		offer, err := s.takeFromList(ctx, entry, passedOver, in)
		if err != nil {
			return nil, err
		}
		item := order.Item{ProductID: entry.ProductID, Quantity: entry.Quantity}
		return order.PlaceTurn(uuid.Must(uuid.NewV7()), entry.CustomerID, item, order.Availability{Offers: []stock.Offer{offer}, Others: found.Others}, in)
	})
	return err
}

// takeFromList returns the offer with the entry's units available.
func (s *Turns) takeFromList(ctx context.Context, entry waiting.Entry, passedOver []uuid.UUID, in order.Conditions) (stock.Offer, error) {
	offer, err := s.Updater.lockOffer(ctx, entry.List)
	if err != nil {
		return offer, err
	}
	first, err := s.Lists.First(ctx, entry.List, offer.Free(), passedOver)
	if err != nil {
		return offer, err
	}
	sameEntry := first.CustomerID == entry.CustomerID && first.Quantity == entry.Quantity
	if !sameEntry || in.StoreDay.ID() != entry.Day || !in.StoreDay.TakesOrders(in.Now) || waiting.Ended(in.StoreDay.Day, offer, in.Now) {
		return offer, errLineMoved
	}
	if err := s.Lists.Remove(ctx, entry.List, entry.CustomerID); err != nil {
		return offer, err
	}
	demand, err := s.Lists.Demand(ctx, entry.List)
	if err == nil {
		offer.Level, err = s.Updater.Inventory.HandOut(ctx, in.StoreDay.Day, offer.Level, demand, entry.Quantity, in.Now)
	}
	return offer, err
}

// lockOffer fails with food.ErrNotFound if the product has no offer on that day.
func (u *Updater) lockOffer(ctx context.Context, list waiting.List) (stock.Offer, error) {
	offers, err := u.Inventory.Lock(ctx, list.Day, []uuid.UUID{list.ProductID})
	if err != nil || len(offers) == 0 {
		return stock.Offer{}, cmp.Or(err, error(food.ErrNotFound))
	}
	return offers[0], nil
}
