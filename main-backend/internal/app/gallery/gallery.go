// Package gallery is a store's images.
package gallery

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// abandonedAfter is far longer than any upload's deadline.
const abandonedAfter = 10 * time.Minute

// Service holds the use cases.
type Service struct {
	Desk     *storedesk.Desk
	Stores   ports.Stores
	Renderer ports.ImageRenderer
	Files    ports.ImageFiles
	Removals ports.ImageRemovals
}

// Add puts an uploaded image last among the store's. Its removal is scheduled before its files are written
// and called off when the store has it, so that no crash leaves a file which erasure would miss.
func (s *Service) Add(ctx context.Context, claim store.Claim, upload []byte) (store.State, error) {
	state, err := s.Stores.GetOwn(ctx, claim)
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
	id := uuid.New() // Random throughout: whoever knows it can see the image.
	if err := s.Removals.Schedule(ctx, []uuid.UUID{id}, abandonedAfter); err != nil {
		return store.State{}, err
	}
	if err := s.Files.Put(ctx, id, renditions); err != nil {
		return store.State{}, err
	}
	return s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, shop *store.Store, _ time.Time) error {
		if err := shop.AddImage(id); err != nil {
			return err
		}
		return s.Removals.Cancel(ctx, id)
	})
}

// Feature makes an image the store's main one.
func (s *Service) Feature(ctx context.Context, claim store.Claim, id uuid.UUID) (store.State, error) {
	return s.Desk.ChangeOwn(ctx, claim, func(_ context.Context, shop *store.Store, _ time.Time) error {
		return shop.FeatureImage(id)
	})
}

// Remove takes an image from the store. Its files follow in the background.
func (s *Service) Remove(ctx context.Context, claim store.Claim, id uuid.UUID) error {
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, shop *store.Store, _ time.Time) error {
		if err := shop.RemoveImage(id); err != nil {
			return err
		}
		return s.Removals.Schedule(ctx, []uuid.UUID{id}, 0)
	})
	return err
}

// Image returns a JPEG.
func (s *Service) Image(ctx context.Context, id uuid.UUID, size store.ImageSize) ([]byte, error) {
	return s.Files.Get(ctx, id, size)
}

// DeleteRemovedFiles works through the removals that are due.
func (s *Service) DeleteRemovedFiles(ctx context.Context) error {
	return sweep.IDs(ctx, s.Removals.Due(ctx),
		func(ctx context.Context, id uuid.UUID) error {
			if err := s.Files.Delete(ctx, id); err != nil {
				return err
			}
			return s.Removals.Cancel(ctx, id)
		})
}
