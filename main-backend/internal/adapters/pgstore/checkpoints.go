package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Checkpoints implements ports.Checkpoints.
type Checkpoints struct {
	DB *postgres.DB
}

const checkpointColumns = "stream, position, epoch, gaps, lease_until > now() AS leased"

// Acquire skips a row that is locked: its owner is in the middle of a batch, or is about to be timed out.
func (c *Checkpoints) Acquire(ctx context.Context, stream insight.Stream, owner uuid.UUID, lease time.Duration) (ports.Checkpoint, error) {
	var checkpoint ports.Checkpoint
	err := c.DB.Conn(ctx).NewRaw(`
		UPDATE insight_streams SET owner = ?1, lease_until = ?2, epoch = epoch + (owner IS DISTINCT FROM ?1)::int
		WHERE stream = (SELECT stream FROM insight_streams WHERE stream = ?0 AND (owner = ?1 OR lease_until <= now()) FOR UPDATE SKIP LOCKED)
		RETURNING `+checkpointColumns, stream, owner, fromNow(lease)).Scan(ctx, &checkpoint)
	return checkpoint, orMissing(err, ports.ErrFenced)
}

func (c *Checkpoints) Release(ctx context.Context, stream insight.Stream, owner uuid.UUID) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "UPDATE insight_streams SET lease_until = '-infinity' WHERE stream = ? AND owner = ?", stream, owner)
	return err
}

func (c *Checkpoints) Advance(ctx context.Context, from ports.Checkpoint, to insight.Position, lease time.Duration) error {
	advanced, err := affectedOne(c.DB.Conn(ctx).ExecContext(ctx, `
		SET LOCAL idle_in_transaction_session_timeout = ?;
		UPDATE insight_streams SET position = ?, lease_until = ? WHERE stream = ? AND epoch = ? AND coalesce(position, '') = ?`,
		lease.Milliseconds()/2, to, fromNow(lease), from.Stream, from.Epoch, from.Position))
	if err == nil && !advanced {
		return ports.ErrFenced
	}
	return err
}

func (c *Checkpoints) CountGap(ctx context.Context, stream insight.Stream) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "UPDATE insight_streams SET gaps = gaps + 1 WHERE stream = ?", stream)
	return err
}

func (c *Checkpoints) SetBaseline(ctx context.Context, stream insight.Stream, position insight.Position) error {
	set, err := affectedOne(c.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE insight_streams SET position = ? WHERE stream = ? AND position IS NULL", position, stream))
	if err == nil && !set {
		return insight.ErrHasCheckpoint
	}
	return err
}

func (c *Checkpoints) Get(ctx context.Context, stream insight.Stream) (ports.Checkpoint, error) {
	var checkpoint ports.Checkpoint
	err := c.DB.Conn(ctx).NewRaw("SELECT "+checkpointColumns+" FROM insight_streams WHERE stream = ?", stream).Scan(ctx, &checkpoint)
	return checkpoint, err
}
