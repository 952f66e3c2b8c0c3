package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/queue"
)

// abandonedAfter is far longer than any upload's deadline.
const abandonedAfter = 10 * time.Minute

// Images is a store's photos.
type Images struct {
	Updater  *Updater
	Guard    *Guard
	Stores   catalogports.Stores
	Renderer catalogports.ImageRenderer
	Files    catalogports.ImageFiles
	Removals catalogports.ImageRemovals
}

// Add puts an uploaded image last among the store's. Its removal is scheduled before its files are written,
// and cancelled when the store has it, so that no crash leaves a file which erasure would miss.
func (s *Images) Add(ctx context.Context, actor access.Actor, storeID uuid.UUID, upload []byte) (store.State, error) {
	if err := s.Guard.Check(ctx, actor, access.EditStore, storeID); err != nil {
		return store.State{}, err
	}
	state, err := s.Stores.Get(ctx, storeID)
	if err != nil {
		return store.State{}, err
	}
	if err := state.CheckRoomForImage(); err != nil {
		return store.State{}, err
	}
	renditions, err := s.Renderer.Render(ctx, upload)
	if err != nil {
		return store.State{}, err
	}
	id := uuid.New() // Fully random, because whoever knows it can see the image.
	if err := s.Removals.Schedule(ctx, []uuid.UUID{id}, abandonedAfter); err != nil {
		return store.State{}, err
	}
	if err := s.Files.Put(ctx, id, renditions); err != nil {
		return store.State{}, err
	}
	return s.Updater.UpdateAs(ctx, actor, access.EditStore, storeID, func(ctx context.Context, shop *store.Store, _ time.Time) error {
		if err := shop.AddImage(id); err != nil {
			return err
		}
		return s.Removals.Remove(ctx, id)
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
