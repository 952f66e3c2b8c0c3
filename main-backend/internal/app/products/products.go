// Package products is how a seller lists food and corrects the day's stock.
package products

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Desk     *storedesk.Desk
	Stores   ports.Stores
	Days     ports.Days
	Products ports.Products
	Offers   ports.Offers
	Stock    *stockkeeper.Keeper
}

// Create adds a product. During a business day it goes on sale at once.
func (s *Service) Create(ctx context.Context, claim store.Claim, details catalog.Details) (catalog.State, error) {
	return s.save(ctx, claim, func(_ context.Context, now time.Time) (*catalog.Product, error) {
		return catalog.New(uuid.Must(uuid.NewV7()), claim.StoreID, details, now)
	})
}

// Edit replaces a product's details.
func (s *Service) Edit(ctx context.Context, claim store.Claim, productID uuid.UUID, details catalog.Details) (catalog.State, error) {
	return s.save(ctx, claim, func(ctx context.Context, _ time.Time) (*catalog.Product, error) {
		product, err := s.Products.Get(ctx, claim.StoreID, productID)
		if err != nil {
			return nil, err
		}
		return product, product.Edit(details)
	})
}

// Retire takes a product off sale for good.
func (s *Service) Retire(ctx context.Context, claim store.Claim, productID uuid.UUID) (catalog.State, error) {
	return s.save(ctx, claim, func(ctx context.Context, now time.Time) (*catalog.Product, error) {
		product, err := s.Products.Get(ctx, claim.StoreID, productID)
		if err == nil {
			product.Retire(now)
		}
		return product, err
	})
}

// Get returns one of the store's products.
func (s *Service) Get(ctx context.Context, claim store.Claim, productID uuid.UUID) (catalog.State, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return catalog.State{}, err
	}
	product, err := s.Products.Get(ctx, claim.StoreID, productID)
	if err != nil {
		return catalog.State{}, err
	}
	return product.State(), nil
}

// List returns the store's products, retired ones too.
func (s *Service) List(ctx context.Context, claim store.Claim, request page.Request) (page.List[catalog.State], error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return page.List[catalog.State]{}, err
	}
	return s.Products.ListOfStore(ctx, claim.StoreID, request)
}

// save stores the product that decide returns under the store's lock, and brings the day's offers up to date with it.
func (s *Service) save(
	ctx context.Context, claim store.Claim, decide func(context.Context, time.Time) (*catalog.Product, error),
) (catalog.State, error) {
	var saved catalog.State
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, _ *store.Store, now time.Time) error {
		product, err := decide(ctx, now)
		if err != nil {
			return err
		}
		saved = product.State()
		if err := s.Products.Save(ctx, saved); err != nil {
			return err
		}
		return s.Desk.Restock(ctx, claim.StoreID, now)
	})
	return saved, err
}
