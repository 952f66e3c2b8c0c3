package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

// Products is how a seller lists food and corrects the day's stock.
type Products struct {
	Updater     *Updater
	Guard       *Guard
	Inventory   *Inventory
	Idempotency *app.Idempotency
	Days        catalogports.Days
	Products    catalogports.Products
	Counts      catalogports.Counts
	Subscriber  catalogports.Subscriber
	Oversight   catalogports.Oversight
}

// Create adds a product. During a business day it goes on sale at once.
func (s *Products) Create(ctx context.Context, actor access.Actor, storeID uuid.UUID, details food.Details, request app.Request[SavedProduct]) error {
	if err := s.Guard.Check(ctx, actor, access.EditProducts, storeID); err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request.For(actor, "createProduct", storeID), func(ctx context.Context) (SavedProduct, error) {
		state, err := s.save(ctx, actor, storeID, func(_ context.Context, _ *store.Store, now time.Time) (*food.Product, error) {
			return food.New(uuid.Must(uuid.NewV7()), storeID, details, now)
		})
		return SavedProduct{state}, err
	})
}

// Edit replaces a product's details. If it adds an allergen, its recent buyers are warned.
func (s *Products) Edit(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID, details food.Details, seen revision.Seen) (food.State, error) {
	return s.save(ctx, actor, storeID, func(ctx context.Context, _ *store.Store, now time.Time) (*food.Product, error) {
		product, err := s.Products.Get(ctx, storeID, productID)
		if err != nil {
			return nil, err
		}
		declared := product.State().Allergens
		if err := product.Edit(details, seen); err != nil {
			return nil, err
		}
		if len(food.AddedAllergens(declared, product.State().Allergens)) > 0 {
			err = s.announceAllergens(ctx, storeID, product.State(), declared, now)
		}
		return product, err
	})
}

func (s *Products) announceAllergens(ctx context.Context, storeID uuid.UUID, product food.State, declared []food.Allergen, now time.Time) error {
	days, err := lockDaysToWarn(ctx, s.Days, storeID, now)
	for i := 0; i < len(days) && err == nil; i++ {
		err = s.Subscriber.AllergensAdded(ctx, days[i], product, declared, now)
	}
	return err
}

// Retire takes a product off sale permanently.
func (s *Products) Retire(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID) (food.State, error) {
	return s.save(ctx, actor, storeID, func(ctx context.Context, _ *store.Store, now time.Time) (*food.Product, error) {
		product, err := s.Products.Get(ctx, storeID, productID)
		if err == nil {
			product.Retire(now)
		}
		return product, err
	})
}

// Get returns one of the store's products.
func (s *Products) Get(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID) (food.State, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewStore, storeID); err != nil {
		return food.State{}, err
	}
	product, err := s.Products.Get(ctx, storeID, productID)
	if err != nil {
		return food.State{}, err
	}
	return product.State(), nil
}

// List returns the store's products, retired ones too.
func (s *Products) List(ctx context.Context, actor access.Actor, storeID uuid.UUID, request page.Request) (page.List[food.State], error) {
	if err := s.Guard.Check(ctx, actor, access.ListProducts, storeID); err != nil {
		return page.List[food.State]{}, err
	}
	return s.Products.ListOfStore(ctx, storeID, request)
}

// save stores the product that decide returns under the store's lock, and brings the day's offers up to date with it.
func (s *Products) save(
	ctx context.Context, actor access.Actor, storeID uuid.UUID, decide func(context.Context, *store.Store, time.Time) (*food.Product, error),
) (food.State, error) {
	var saved food.State
	_, err := s.Updater.UpdateAs(ctx, actor, access.EditProducts, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		product, err := decide(ctx, shop, now)
		if err != nil {
			return err
		}
		saved = product.State()
		if err := s.Products.Save(ctx, saved); err != nil {
			return err
		}
		return s.Updater.restock(ctx, storeID, now)
	})
	return saved, err
}
