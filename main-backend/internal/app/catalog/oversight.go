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

// ListAll returns any seller's stores. The text is a store's id, or words of its name.
func (s *Stores) ListAll(ctx context.Context, actor access.Actor, status store.Status, typed string, request page.Request) (page.List[store.State], error) {
	if err := actor.Check(access.ListAllStores); err != nil {
		return page.List[store.State]{}, err
	}
	var bad fault.Fields
	typed, filter := text.Optional(&bad, "q", typed, 80), catalogports.StoreFilter{Status: status}
	if err := bad.Err(); err != nil {
		return page.List[store.State]{}, err
	}
	if id, err := uuid.Parse(typed); err == nil {
		filter.ID = id
	} else {
		filter.Words = search.Words(typed)
	}
	return s.Stores.List(ctx, filter, request)
}

// Suspend hides a store and closes it early, until the suspension is lifted.
func (s *Stores) Suspend(ctx context.Context, actor access.Actor, storeID uuid.UUID, reason string) (store.State, error) {
	if err := actor.Check(access.SuspendStore); err != nil {
		return store.State{}, err
	}
	return s.Updater.shut(ctx, storeID, func(shop *store.Store) error { return shop.Suspend(reason) })
}

// LiftSuspension gives a store back the status that it had. A day that was closed stays so until the seller reopens it.
func (s *Stores) LiftSuspension(ctx context.Context, actor access.Actor, storeID uuid.UUID) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.SuspendStore, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		shop.LiftSuspension()
		return nil
	})
}

// NoteSecret stops a store's orders while PortOne rejects its secret, and has its seller told.
func (s *Stores) NoteSecret(ctx context.Context, actor access.Actor, storeID uuid.UUID, status store.SecretStatus) error {
	_, err := s.Updater.UpdateAs(ctx, actor, access.ReportPayments, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if !shop.NoteSecret(status) {
			return nil
		}
		return s.Subscriber.SecretRejected(ctx, shop.State(), now)
	})
	return err
}
