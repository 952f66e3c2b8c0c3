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
	var created catalog.State
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, _ *store.Store, now time.Time) error {
		product, err := catalog.New(uuid.Must(uuid.NewV7()), claim.StoreID, details, now)
		if err != nil {
			return err
		}
		created = product.State()
		if err := s.Products.Save(ctx, created); err != nil {
			return err
		}
		return s.Desk.Restock(ctx, claim.StoreID, now)
	})
	return created, err
}

// Edit replaces a product's details.
func (s *Service) Edit(ctx context.Context, claim store.Claim, productID uuid.UUID, details catalog.Details) (catalog.State, error) {
	return s.change(ctx, claim, productID, func(product *catalog.Product, _ time.Time) error {
		return product.Edit(details)
	})
}

// Retire takes a product off sale for good.
func (s *Service) Retire(ctx context.Context, claim store.Claim, productID uuid.UUID) (catalog.State, error) {
	return s.change(ctx, claim, productID, func(product *catalog.Product, now time.Time) error {
		product.Retire(now)
		return nil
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

func (s *Service) change(
	ctx context.Context, claim store.Claim, productID uuid.UUID, decide func(*catalog.Product, time.Time) error,
) (catalog.State, error) {
	var changed catalog.State
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, _ *store.Store, now time.Time) error {
		product, err := s.Products.Get(ctx, claim.StoreID, productID)
		if err != nil {
			return err
		}
		if err := decide(product, now); err != nil {
			return err
		}
		changed = product.State()
		if err := s.Products.Save(ctx, changed); err != nil {
			return err
		}
		return s.Desk.Restock(ctx, claim.StoreID, now)
	})
	return changed, err
}
