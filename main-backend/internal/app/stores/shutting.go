package stores

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
)

// Suspend hides a store and closes it early, until an operator lifts the suspension.
func (s *Service) Suspend(ctx context.Context, storeID uuid.UUID, reason string) (store.State, error) {
	return s.shut(ctx, storeID, func(shop *store.Store) error { return shop.Suspend(reason) })
}

// LiftSuspension gives a store back the status that it had. A day that was closed stays so until the seller reopens it.
func (s *Service) LiftSuspension(ctx context.Context, storeID uuid.UUID) (store.State, error) {
	return s.Desk.Change(ctx, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		shop.LiftSuspension()
		return nil
	})
}

// ShutAll unpublishes and closes every store of a seller who withdraws.
func (s *Service) ShutAll(ctx context.Context, sellerID uuid.UUID) error {
	ids, err := s.Stores.IDsOfSeller(ctx, sellerID)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := s.shut(ctx, id, func(shop *store.Store) error { shop.Unpublish(); return nil }); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) shut(ctx context.Context, storeID uuid.UUID, hide func(*store.Store) error) (store.State, error) {
	state, err := s.Desk.Change(ctx, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if err := hide(shop); err != nil {
			return err
		}
		latest, err := s.Days.LockLatest(ctx, storeID)
		if err != nil || !latest.UnderWay(now) {
			return err
		}
		closed, err := latest.CloseEarly("", "", now)
		if err != nil {
			return err
		}
		return s.Days.Save(ctx, closed)
	})
	if err == nil {
		s.Gate.Forget(storeID)
	}
	return state, err
}
