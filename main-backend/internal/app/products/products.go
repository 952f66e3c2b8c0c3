// Package products is how a seller lists food and corrects the day's stock.
package products

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/domain/catalog"
	"lastcall/main-backend/internal/domain/notice"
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
	Notices  ports.Notices
	Stock    *stockkeeper.Keeper
}

// Create adds a product. During a business day it goes on sale at once.
func (s *Service) Create(ctx context.Context, claim store.Claim, details catalog.Details) (catalog.State, error) {
	return s.save(ctx, claim, func(_ context.Context, _ *store.Store, now time.Time) (*catalog.Product, error) {
		return catalog.New(uuid.Must(uuid.NewV7()), claim.StoreID, details, now)
	})
}

// Edit replaces a product's details, and warns the day's buyers of any allergen that it adds.
func (s *Service) Edit(ctx context.Context, claim store.Claim, productID uuid.UUID, details catalog.Details) (catalog.State, error) {
	return s.save(ctx, claim, func(ctx context.Context, shop *store.Store, now time.Time) (*catalog.Product, error) {
		product, err := s.Products.Get(ctx, claim.StoreID, productID)
		if err != nil {
			return nil, err
		}
		declared := product.State().Allergens
		if err := product.Edit(details); err != nil {
			return nil, err
		}
		if warning, due := notice.AllergenWarning(declared, product.State(), now); due {
			err = s.warnBuyers(ctx, shop.State(), warning)
		}
		return product, err
	})
}

// warnBuyers takes the day's lock alone. A payment then commits first and is found here, or comes after and sees the edit.
func (s *Service) warnBuyers(ctx context.Context, shop store.State, warning notice.Notice) error {
	latest, err := s.Days.LockLatest(ctx, shop.ID)
	if err != nil || !latest.Today(warning.At, shop.Schedule.Zone) {
		return err
	}
	return s.Notices.QueueForBuyers(ctx, latest.Day, warning)
}

// Retire takes a product off sale for good.
func (s *Service) Retire(ctx context.Context, claim store.Claim, productID uuid.UUID) (catalog.State, error) {
	return s.save(ctx, claim, func(ctx context.Context, _ *store.Store, now time.Time) (*catalog.Product, error) {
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
	ctx context.Context, claim store.Claim, decide func(context.Context, *store.Store, time.Time) (*catalog.Product, error),
) (catalog.State, error) {
	var saved catalog.State
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, shop *store.Store, now time.Time) error {
		product, err := decide(ctx, shop, now)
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
