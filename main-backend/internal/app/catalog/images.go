package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/queue"
)

// Images is the photos of a store and of its products.
type Images struct {
	Updater     *Updater
	Guard       *Guard
	Uploads     *Uploads
	Idempotency *app.Idempotency
	Stores      catalogports.Stores
	Products    catalogports.Products
	Files       catalogports.ImageFiles
	Removals    catalogports.ImageRemovals
}

// Add puts an uploaded image last among the store's.
func (s *Images) Add(ctx context.Context, actor access.Actor, storeID uuid.UUID, upload []byte, request app.Request[SavedStore]) error {
	if err := s.Guard.Check(ctx, actor, access.EditStore, storeID); err != nil {
		return err
	}
	state, err := s.Stores.Get(ctx, storeID)
	if err != nil {
		return err
	}
	request = request.For(actor, "addImage", storeID)
	if refusal := state.CheckRoomForImage(); refusal != nil {
		return app.Replay(ctx, s.Idempotency, request, refusal) // The first request with this key may have taken the last place.
	}
	id, err := s.Uploads.Put(ctx, upload)
	if err != nil {
		return err
	}
	return app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (SavedStore, error) {
		state, err := s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(ctx context.Context, shop *store.Store, _ time.Time) error {
			if err := shop.AddImage(id); err != nil {
				return err
			}
			return s.Uploads.Keep(ctx, id)
		})
		return SavedStore{state}, err
	})
}

// Feature makes an image the store's main one.
func (s *Images) Feature(ctx context.Context, actor access.Actor, storeID, id uuid.UUID) (store.State, error) {
	return s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(_ context.Context, shop *store.Store, _ time.Time) error {
		return shop.FeatureImage(id)
	})
}

// Remove takes an image from the store. Its files are deleted in the background.
func (s *Images) Remove(ctx context.Context, actor access.Actor, storeID, id uuid.UUID) error {
	_, err := s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(ctx context.Context, shop *store.Store, _ time.Time) error {
		if err := shop.RemoveImage(id); err != nil {
			return err
		}
		return s.Removals.Schedule(ctx, []uuid.UUID{id}, 0)
	})
	return err
}

// Get returns a JPEG.
func (s *Images) Get(ctx context.Context, actor access.Actor, id uuid.UUID, size store.ImageSize) ([]byte, error) {
	if err := actor.Check(access.BrowseStores); err != nil {
		return nil, err
	}
	return s.Files.Get(ctx, id, size)
}

// DeleteRemovedFiles works through the removals that are due.
func (s *Images) DeleteRemovedFiles(ctx context.Context) error {
	return queue.Work(ctx, s.Removals, queue.Retry{FirstWait: time.Second, LongestWait: 5 * time.Minute}, s.Files.Delete)
}
