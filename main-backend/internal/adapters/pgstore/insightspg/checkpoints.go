package insightspg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/postgres"
)

// Checkpoints implements insightsports.Checkpoints.
type Checkpoints struct {
	DB *postgres.DB
}

const checkpointColumns = "stream, position, epoch, gaps, lease_until > now() AS leased"

// Acquire skips a row that is locked: its owner is in the middle of a batch, or is about to be timed out.
func (c *Checkpoints) Acquire(ctx context.Context, stream insight.Stream, owner uuid.UUID, lease time.Duration) (insightsports.Checkpoint, error) {
	var checkpoint insightsports.Checkpoint
	err := c.DB.Conn(ctx).NewRaw(`
		UPDATE insight_streams SET owner = ?1, lease_until = ?2, epoch = epoch + (owner IS DISTINCT FROM ?1)::int
		WHERE stream = (SELECT stream FROM insight_streams WHERE stream = ?0 AND (owner = ?1 OR lease_until <= now()) FOR UPDATE SKIP LOCKED)
		RETURNING `+checkpointColumns, stream, owner, pgstore.FromNow(lease)).Scan(ctx, &checkpoint)
	return checkpoint, pgstore.OrMissing(err, insightsports.ErrFenced)
}

func (c *Checkpoints) Release(ctx context.Context, stream insight.Stream, owner uuid.UUID) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "UPDATE insight_streams SET lease_until = '-infinity' WHERE stream = ? AND owner = ?", stream, owner)
	return err
}

func (c *Checkpoints) Advance(ctx context.Context, from insightsports.Checkpoint, to insight.Position, lease time.Duration) error {
	advanced, err := pgstore.AffectedOne(c.DB.Conn(ctx).ExecContext(ctx, `
		SET LOCAL idle_in_transaction_session_timeout = ?;
		UPDATE insight_streams SET position = ?, lease_until = ? WHERE stream = ? AND epoch = ? AND coalesce(position, '') = ?`,
		lease.Milliseconds()/2, to, pgstore.FromNow(lease), from.Stream, from.Epoch, from.Position))
	if err == nil && !advanced {
		return insightsports.ErrFenced
	}
	return err
}

func (c *Checkpoints) CountGap(ctx context.Context, stream insight.Stream) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "UPDATE insight_streams SET gaps = gaps + 1 WHERE stream = ?", stream)
	return err
}

func (c *Checkpoints) SetBaseline(ctx context.Context, stream insight.Stream, position insight.Position) error {
	set, err := pgstore.AffectedOne(c.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE insight_streams SET position = ? WHERE stream = ? AND position IS NULL", position, stream))
	if err == nil && !set {
		return insight.ErrHasCheckpoint
	}
	return err
}

func (c *Checkpoints) Get(ctx context.Context, stream insight.Stream) (insightsports.Checkpoint, error) {
	var checkpoint insightsports.Checkpoint
	err := c.DB.Conn(ctx).NewRaw("SELECT "+checkpointColumns+" FROM insight_streams WHERE stream = ?", stream).Scan(ctx, &checkpoint)
	return checkpoint, err
}
