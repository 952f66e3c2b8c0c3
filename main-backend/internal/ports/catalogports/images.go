package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/queue"
)

// Renditions is an image as a JPEG of each size.
type Renditions map[store.ImageSize][]byte

// ImageRenderer turns an upload into upright images without metadata, or refuses it.
type ImageRenderer interface {
	Render(ctx context.Context, upload []byte) (Renditions, error)
}

// ImageFiles keeps the images' bytes. It is never called inside a transaction.
type ImageFiles interface {
	Put(ctx context.Context, id uuid.UUID, renditions Renditions) error
	Get(ctx context.Context, id uuid.UUID, size store.ImageSize) ([]byte, error)
	Delete(ctx context.Context, id uuid.UUID) error
}

// ImageRemovals is the queue of files to delete.
type ImageRemovals interface {
	Schedule(ctx context.Context, ids []uuid.UUID, after time.Duration) error
	queue.Store[uuid.UUID]
}
