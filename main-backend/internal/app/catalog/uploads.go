package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/ports/catalogports"
)

// abandonedAfter is far longer than any upload's deadline.
const abandonedAfter = 10 * time.Minute

// Uploads stores what people upload as images, so that no crash leaves a file which erasure would miss.
type Uploads struct {
	Renderer catalogports.ImageRenderer
	Files    catalogports.ImageFiles
	Removals catalogports.ImageRemovals
}

// Put schedules the image's removal before it writes the files. It runs outside a transaction.
func (u *Uploads) Put(ctx context.Context, upload []byte) (uuid.UUID, error) {
	renditions, err := u.Renderer.Render(ctx, upload)
	if err != nil {
		return uuid.Nil, err
	}
	id := uuid.New() // Fully random, because whoever knows it can see the image.
	if err := u.Removals.Schedule(ctx, []uuid.UUID{id}, abandonedAfter); err != nil {
		return uuid.Nil, err
	}
	return id, u.Files.Put(ctx, id, renditions)
}

// Keep cancels that removal, in the transaction that takes the image into use.
func (u *Uploads) Keep(ctx context.Context, id uuid.UUID) error { return u.Removals.Remove(ctx, id) }
