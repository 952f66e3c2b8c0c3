package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/revision"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/page"
)

// Vetter finds out what decides whether a store needs a review.
type Vetter struct {
	Required    store.ReviewRequired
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
	for suspended, err := range v.Stores.Suspended(ctx) {
		if err == nil {
			vetting.Shared, err = v.PaymentInfo.SharedAccount(ctx, shop.ID, suspended)
		}
		if err != nil || vetting.Shared != "" {
			return vetting, err
		}
	}
	return vetting, nil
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
