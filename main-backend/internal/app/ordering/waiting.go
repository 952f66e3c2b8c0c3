package ordering

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/waiting"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Waiting is how a customer gets in line for an offer that has sold out.
type Waiting struct {
	Updater *Updater
	Lists   orderingports.WaitingLists
}

// Join puts the customer at the end of the line. If they are in it already, it changes their quantity and keeps their place.
func (s *Waiting) Join(ctx context.Context, actor access.Actor, productID uuid.UUID, quantity int) (place waiting.Place, _ error) {
	if err := actor.Check(access.Buy); err != nil {
		return place, err
	}
	storeID, err := s.Lists.StoreOf(ctx, productID)
	if err != nil {
		return place, err
	}
	err = s.Updater.asBuyer(ctx, actor, storeID, nil, func(ctx context.Context, found order.Availability, in order.Conditions) error {
		places, err := s.Lists.OfCustomer(ctx, actor.AccountID, in.Now)
		if err != nil {
			return err
		}
		list := waiting.List{Day: in.StoreDay.ID(), ProductID: productID}
		offer, err := s.Updater.lockOffer(ctx, list)
		if err != nil {
			return cmp.Or(in.CheckMayOrder(), err)
		}
		entry, err := waiting.Join(actor.AccountID, quantity, offer, places, found.Others, in)
		if err == nil {
			place, err = s.put(ctx, entry, offer, in)
		}
		return err
	})
	return place, err
}

func (s *Waiting) put(ctx context.Context, entry waiting.Entry, offer stock.Offer, in order.Conditions) (waiting.Place, error) {
	if err := s.Lists.Put(ctx, entry); err != nil {
		return waiting.Place{}, err
	}
	if err := s.recount(ctx, entry.List, offer, in); err != nil {
		return waiting.Place{}, err
	}
	places, err := s.Lists.OfCustomer(ctx, entry.CustomerID, in.Now)
	if err != nil {
		return waiting.Place{}, err
	}
	i := slices.IndexFunc(places, func(place waiting.Place) bool { return place.List == entry.List })
	if i < 0 { // The product has just been retired.
		return waiting.Place{}, food.ErrNotFound
	}
	return places[i], nil
}

// Leave takes the customer out of the line, if they are in it.
func (s *Waiting) Leave(ctx context.Context, actor access.Actor, productID uuid.UUID) error {
	if err := actor.Check(access.Buy); err != nil {
		return err
	}
	storeID, err := s.Lists.StoreOf(ctx, productID)
	if err != nil {
		return err
	}
	return s.Updater.asBuyer(ctx, actor, storeID, nil, func(ctx context.Context, _ order.Availability, in order.Conditions) error {
		list := waiting.List{Day: in.StoreDay.ID(), ProductID: productID}
		offer, err := s.Updater.lockOffer(ctx, list)
		if errors.Is(err, food.ErrNotFound) || err == nil && offer.Waiting == 0 {
			return nil
		}
		if err == nil {
			err = s.Lists.Remove(ctx, list, actor.AccountID)
		}
		if err != nil {
			return err
		}
		return s.recount(ctx, list, offer, in)
	})
}

// List returns the customer's places.
func (s *Waiting) List(ctx context.Context, actor access.Actor) ([]waiting.Place, error) {
	if err := actor.Check(access.Buy); err != nil {
		return nil, err
	}
	return s.Lists.OfCustomer(ctx, actor.AccountID, s.Updater.Clock.Now())
}

// recount reserves nothing new, or someone who is passed over could keep units off sale by asking again and again.
func (s *Waiting) recount(ctx context.Context, list waiting.List, offer stock.Offer, in order.Conditions) error {
	demand, err := s.Lists.Demand(ctx, list)
	if err != nil {
		return err
	}
	return s.Updater.Inventory.Reserve(ctx, in.StoreDay.Day, offer.Level, demand, min(offer.Reserved, demand.Claim(offer.Free())), in.Now)
}
