package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"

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

func (r *ImageRemovals) Due(ctx context.Context, batch ports.Batch) ([]uuid.UUID, error) {
	var ids []uuid.UUID
	err := nextBatch(r.DB.Conn(ctx), batch, "SELECT id FROM image_removals WHERE due_at <= now()").Scan(ctx, &ids)
	return ids, err
}
