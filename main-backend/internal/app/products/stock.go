package products

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// Adjusted is an offer after its quantity changed.
type Adjusted struct {
	Now   time.Time
	Day   store.Day
	Offer stock.Offer
}

// AdjustStock changes today's quantity by a difference, so that it cannot undo a sale made meanwhile.
func (s *Service) AdjustStock(ctx context.Context, claim store.Claim, productID uuid.UUID, delta int) (Adjusted, error) {
	var adjusted Adjusted
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, _ *store.Store, now time.Time) error {
		day, offer, err := s.lockTodaysOffer(ctx, claim.StoreID, productID, now)
		if err != nil {
			return err
		}
		move, err := offer.Adjust(delta)
		if err != nil {
			return err
		}
		levels, err := s.Stock.Apply(ctx, stock.Event{Kind: stock.QuantityChanged, At: now, Day: day, Moves: []stock.Move{move}})
		if err != nil {
			return err
		}
		adjusted = Adjusted{Now: now, Day: day, Offer: stock.Offer{Product: offer.Product, Level: levels[0]}}
		return nil
	})
	return adjusted, err
}

func (s *Service) lockTodaysOffer(ctx context.Context, storeID, productID uuid.UUID, now time.Time) (store.Day, stock.Offer, error) {
	if _, err := s.Products.Get(ctx, storeID, productID); err != nil {
		return store.Day{}, stock.Offer{}, err
	}
	today, err := s.Days.ShareLatest(ctx, storeID)
	if err != nil {
		return store.Day{}, stock.Offer{}, err
	}
	if !today.UnderWay(now) {
		return store.Day{}, stock.Offer{}, store.ErrClosed
	}
	offers, err := s.Offers.Lock(ctx, today.ID(), []uuid.UUID{productID})
	if err != nil {
		return store.Day{}, stock.Offer{}, err
	}
	if len(offers) == 0 { // It was retired before the day opened.
		return store.Day{}, stock.Offer{}, catalog.ErrRetired
	}
	return today.Day, offers[0], nil
}
