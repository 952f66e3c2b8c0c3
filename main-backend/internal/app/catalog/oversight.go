package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/search"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/fault"
	"lastcall/platform/page"
)

// MaxSearchLength is that of a store's name.
const MaxSearchLength = 80

// ListAll returns any seller's stores. The text is a store's id, its registration number, or words of its name.
func (s *Stores) ListAll(ctx context.Context, actor access.Actor, filter catalogports.StoreFilter, typed string, request page.Request) (page.List[store.State], error) {
	if err := actor.Check(access.ListAllStores); err != nil {
		return page.List[store.State]{}, err
	}
	var bad fault.Fields
	if typed = text.Optional(&bad, "q", typed, MaxSearchLength); len(bad) > 0 {
		return page.List[store.State]{}, bad.Err()
	}
	if id, err := uuid.Parse(typed); err == nil {
		filter.ID = id
	} else if number, isNumber := store.RegistrationNumberOf(typed); isNumber {
		filter.RegistrationNumber = number
	} else {
		filter.Words = search.Words(typed)
	}
	return s.Stores.List(ctx, filter, request)
}

// Suspend hides a store and closes it early, until the suspension is lifted.
// With allOfSeller it does the same to the seller's other stores that have been published, also to one that is paused.
func (s *Stores) Suspend(ctx context.Context, actor access.Actor, storeID uuid.UUID, reason string, allOfSeller bool) (store.State, error) {
	if err := actor.Check(access.SuspendStore); err != nil {
		return store.State{}, err
	}
	suspend := func(shop *store.Store) error { return shop.Suspend(reason, s.Updater.Clock.Now()) }
	suspended, err := s.Updater.shut(ctx, storeID, suspend)
	if err != nil || !allOfSeller {
		return suspended, err
	}
	others, err := page.All(func(request page.Request) (page.List[store.State], error) {
		return s.Stores.List(ctx, catalogports.StoreFilter{SellerID: suspended.SellerID}, request)
	})
	for _, other := range others.Items {
		if err == nil && other.Vetted && other.Status != store.Suspended {
			_, err = s.Updater.shut(ctx, other.ID, suspend)
		}
	}
	return suspended, err
}

// LiftSuspension gives a store back the status that it had. A day that was closed stays so until the seller reopens it.
func (s *Stores) LiftSuspension(ctx context.Context, actor access.Actor, storeID uuid.UUID) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.SuspendStore, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		shop.LiftSuspension()
		return nil
	})
}

// NoteSecret stops a store's orders while PortOne rejects its secret, and has its seller told. It also comes after any account of the store is saved.
func (s *Stores) NoteSecret(ctx context.Context, actor access.Actor, storeID uuid.UUID, status store.SecretStatus) error {
	noted, err := s.Updater.UpdateAs(ctx, actor, access.ReportPayments, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if !shop.NoteSecret(status) {
			return nil
		}
		return s.Subscriber.SecretRejected(ctx, shop.State(), now)
	})
	if err != nil {
		return err
	}
	return s.recheck(ctx, noted)
}
