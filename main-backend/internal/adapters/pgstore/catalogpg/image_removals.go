package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/postgres"
	"lastcall/platform/queue"
)

// ImageRemovals implements catalogports.ImageRemovals.
type ImageRemovals struct {
	DB *postgres.DB
}

const removalQueue pgstore.Queue = "image_removals"

func (r *ImageRemovals) Schedule(ctx context.Context, ids []uuid.UUID, after time.Duration) error {
	_, err := r.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO image_removals (id, next_attempt_at) SELECT unnest(?), ? ON CONFLICT DO NOTHING",
		pgstore.UUIDs(ids), pgstore.FromNow(after))
	return err
}

func (r *ImageRemovals) Claim(ctx context.Context, limit int, lease time.Duration) (items []queue.Item[uuid.UUID], err error) {
	err = r.DB.Conn(ctx).NewRaw("?, id AS value", removalQueue.Claim(limit, lease)).Scan(ctx, &items)
	return items, err
}

func (r *ImageRemovals) Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error {
	return removalQueue.Postpone(ctx, r.DB, id, wait)
}

func (r *ImageRemovals) Remove(ctx context.Context, ids ...uuid.UUID) error {
	return removalQueue.Remove(ctx, r.DB, ids)
}
