package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// ImageRemovals implements ports.ImageRemovals.
type ImageRemovals struct {
	DB *postgres.DB
}

func (r *ImageRemovals) Schedule(ctx context.Context, ids []uuid.UUID, after time.Duration) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO image_removals (id, due_at) SELECT unnest(?), ? ON CONFLICT DO NOTHING",
		uuids(ids), fromNow(after))
	return err
}

func (r *ImageRemovals) Cancel(ctx context.Context, id uuid.UUID) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM image_removals WHERE id = ?", id)
	return err
}

func (r *ImageRemovals) Due(ctx context.Context) ports.Backlog[uuid.UUID] {
	return dueIDs(ctx, r.DB, "image_removals", "due_at", bun.Safe("due_at <= now()"))
}
