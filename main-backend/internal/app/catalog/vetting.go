package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

// Vetter finds out what decides whether a store needs a review.
type Vetter struct {
	Required    store.ReviewRequired
	Clock       ports.Clock
	Stores      catalogports.Stores
	PaymentInfo catalogports.PaymentInfo
}

// ofPublishing asks payment-backend, and so runs outside a transaction.
func (v *Vetter) ofPublishing(ctx context.Context, shop store.State) (store.Vetting, error) {
	if shop.Vetted {
		return store.Vetting{}, nil
	}
	vetting, err := v.ofRegistration(ctx, shop.Registration.Number)
	if err == nil {
		vetting.SellerSuspended, err = v.sellerSuspended(ctx, shop)
	}
	if err != nil || vetting.Shared != "" || vetting.SellerSuspended {
		return vetting, err
	}
	vetting.Shared, err = v.sharedAccount(ctx, shop.ID, v.Clock.Now())
	return vetting, err
}

// sharedAccount compares the store's accounts with those of the stores that were suspended by then, and still are.
func (v *Vetter) sharedAccount(ctx context.Context, storeID uuid.UUID, by time.Time) (shared store.ReviewCause, _ error) {
	for suspended, err := range v.Stores.Suspended(ctx, by) {
		if err == nil {
			shared, err = v.PaymentInfo.SharedAccount(ctx, storeID, suspended)
		}
		if err != nil || shared != "" {
			return shared, err
		}
	}
	return "", nil
}

// recheck keeps a new store from publishing with one account, and then saving that of a suspended store. An older store is left alone.
func (s *Stores) recheck(ctx context.Context, shop store.State) error {
	if !shop.Recheckable() {
		return nil
	}
	shared, err := s.Vetter.sharedAccount(ctx, shop.ID, shop.CreatedAt)
	if err != nil || shared == "" {
		return err
	}
	_, err = s.Updater.Update(ctx, shop.ID, func(_ context.Context, shop *store.Store, now time.Time) error {
		shop.ReviewAgain(shared, now)
		return nil
	})
	s.Updater.Gate.Forget(shop.ID)
	return err
}

func (v *Vetter) ofRegistration(ctx context.Context, typedNumber string) (vetting store.Vetting, _ error) {
	vetting.Required = v.Required
	number, isNumber := store.RegistrationNumberOf(typedNumber)
	if !isNumber {
		return vetting, nil
	}
	shared, err := v.anySuspended(ctx, catalogports.StoreFilter{RegistrationNumber: number})
	if shared {
		vetting.Shared = store.SharedRegistration
	}
	return vetting, err
}

func (v *Vetter) sellerSuspended(ctx context.Context, shop store.State) (bool, error) {
	return v.anySuspended(ctx, catalogports.StoreFilter{SellerID: shop.SellerID})
}

func (v *Vetter) anySuspended(ctx context.Context, filter catalogports.StoreFilter) (bool, error) {
	filter.Status = store.Suspended
	found, err := v.Stores.List(ctx, filter, page.Request{Limit: 1})
	return len(found.Items) > 0, err
}

// Approve publishes a new store, or puts a change of its name or registration on show.
func (s *Stores) Approve(ctx context.Context, actor access.Actor, storeID uuid.UUID, seen revision.Seen) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.ReviewStores, storeID, func(ctx context.Context, shop *store.Store, _ time.Time) error {
		sellerSuspended, err := s.Vetter.sellerSuspended(ctx, shop.State())
		if err != nil {
			return err
		}
		return shop.Approve(sellerSuspended, seen)
	})
}

// Reject ends the review. The seller is told the reason, and can try again.
func (s *Stores) Reject(ctx context.Context, actor access.Actor, storeID uuid.UUID, reason string, seen revision.Seen) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.ReviewStores, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		return shop.Reject(reason, seen)
	})
}
