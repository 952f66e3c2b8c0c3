package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/postgres"
)

// Queue is a table behind a queue.Store. It has the columns id, attempts and next_attempt_at.
type Queue bun.Ident

// Claim returns a statement that leases the next rows that are due, and returns them.
func (q Queue) Claim(limit int, lease time.Duration) Fragment {
	return q.ClaimWhere(bun.Safe("true"), limit, lease)
}

// ClaimWhere is Claim for a table that holds several queues.
func (q Queue) ClaimWhere(condition Fragment, limit int, lease time.Duration) Fragment {
	return bun.SafeQuery(`
		UPDATE ?0 SET attempts = attempts + 1, next_attempt_at = ?1
		WHERE id = ANY (ARRAY(SELECT id FROM ?0 WHERE ?3 AND next_attempt_at <= now() ORDER BY next_attempt_at LIMIT ?2 FOR UPDATE SKIP LOCKED))
		RETURNING *`, bun.Ident(q), FromNow(lease), limit, condition)
}

func (q Queue) Postpone(ctx context.Context, db *postgres.DB, id uuid.UUID, wait time.Duration) error {
	_, err := db.Conn(ctx).ExecContext(ctx, "UPDATE ? SET next_attempt_at = ? WHERE id = ?", bun.Ident(q), FromNow(wait), id)
	return err
}

// Remove is not prepared. A queue is mostly empty, and a plan made then would read the whole table once there is a backlog.
func (q Queue) Remove(ctx context.Context, db *postgres.DB, ids []uuid.UUID) error {
	_, err := db.Conn(ctx).ExecContext(ctx, "DELETE FROM ? WHERE id = ANY (?)", bun.Ident(q), UUIDs(ids))
	return err
}
