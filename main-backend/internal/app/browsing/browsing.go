// Package browsing is what anyone can see of the marketplace.
package browsing

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Clock  ports.Clock
	Stores ports.Stores
	Days   ports.Days
	Offers ports.Offers
}

// Storefront is a published store with what it offers today.
type Storefront struct {
	Now     time.Time
	Store   store.State
	Trading store.Trading
	// Offers is empty outside the store's hours.
	Offers []stock.Offer
}

// Storefront returns a store that is published.
func (s *Service) Storefront(ctx context.Context, storeID uuid.UUID) (front Storefront, err error) {
	front.Now = s.Clock.Now()
	if front.Store, err = s.Stores.Get(ctx, storeID); err != nil {
		return front, err
	}
	if front.Store.Status != store.Published {
		return Storefront{}, store.ErrNotFound
	}
	if front.Trading, err = s.Days.Latest(ctx, storeID); err != nil || !front.Trading.UnderWay(front.Now) {
		return front, err
	}
	offers, err := s.Offers.ListOfDay(ctx, front.Trading.ID())
	front.Offers = slices.DeleteFunc(offers, func(offer stock.Offer) bool { return offer.Product.Retired() })
	return front, err
}
