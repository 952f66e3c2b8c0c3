// Package stores is how a seller sets up a store and runs its business days.
package stores

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Desk     *storedesk.Desk
	History  *history.Service
	Clock    ports.Clock
	Accounts ports.Accounts
	Stores   ports.Stores
	Days     ports.Days
	Offers   ports.Offers
	Orders   ports.Orders
	Gate     ports.StockGate
	Payments ports.PaymentBackend
}

// Create adds a draft store.
func (s *Service) Create(ctx context.Context, sellerID uuid.UUID, details store.Details) (store.State, error) {
	created, err := store.New(uuid.Must(uuid.NewV7()), sellerID, details, s.Clock.Now())
	if err != nil {
		return store.State{}, err
	}
	return created.State(), s.Stores.Save(ctx, created.State())
}

// Edit replaces the store's details. Hours and holidays apply from the next business day.
func (s *Service) Edit(ctx context.Context, claim store.Claim, details store.Details) (store.State, error) {
	return s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, shop *store.Store, now time.Time) error {
		before := shop.State().Schedule
		if err := shop.Edit(details); err != nil || before.Equal(shop.State().Schedule) {
			return err
		}
		latest, err := s.Days.Latest(ctx, claim.StoreID) // The edit is not stored yet, so this has the old zone.
		if err == nil {
			shop.CloseReportsBefore(latest.ReportDate(now))
		}
		return err
	})
}

// Publish shows the store to customers. Inside its hours, it sells at once.
func (s *Service) Publish(ctx context.Context, claim store.Claim) (store.State, error) {
	if err := s.Stores.Verify(ctx, claim); err != nil {
		return store.State{}, err
	}
	hasPaymentInfo, err := s.Payments.HasPaymentInfo(ctx, claim.StoreID)
	if err != nil {
		return store.State{}, err
	}
	return s.Desk.ChangeOwn(ctx, claim, func(_ context.Context, shop *store.Store, _ time.Time) error {
		return shop.Publish(hasPaymentInfo)
	})
}

// Unpublish pauses new orders and leaves the others alone.
func (s *Service) Unpublish(ctx context.Context, claim store.Claim) (store.State, error) {
	state, err := s.Desk.ChangeOwn(ctx, claim, func(_ context.Context, shop *store.Store, _ time.Time) error {
		shop.Unpublish()
		return nil
	})
	if err == nil {
		s.Gate.Forget(claim.StoreID)
	}
	return state, err
}

// Get returns one of the seller's stores.
func (s *Service) Get(ctx context.Context, claim store.Claim) (store.State, error) {
	return s.Stores.GetOwn(ctx, claim)
}

// List returns the seller's stores.
func (s *Service) List(ctx context.Context, sellerID uuid.UUID, request page.Request) (page.List[store.State], error) {
	return s.Stores.ListOfSeller(ctx, sellerID, request)
}

// Owner tells payment-backend whose store it is. A withdrawn seller owns none.
func (s *Service) Owner(ctx context.Context, storeID uuid.UUID) (uuid.UUID, error) {
	state, err := s.Stores.Get(ctx, storeID)
	if err != nil {
		return uuid.Nil, err
	}
	seller, err := s.Accounts.Get(ctx, state.SellerID)
	if err == nil && !seller.Active() {
		return uuid.Nil, store.ErrNotFound
	}
	return seller.ID, err
}
