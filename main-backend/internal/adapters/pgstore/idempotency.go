package pgstore

import (
	"context"
	"time"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

// IdempotencyKeys implements ports.IdempotencyKeys.
type IdempotencyKeys struct {
	DB *postgres.DB
}

// Claim relies on the primary key: a second insert waits for the first one's transaction to end.
func (k *IdempotencyKeys) Claim(ctx context.Context, key ports.IdempotencyKey, now, expiresAt time.Time) (bool, error) {
	return affectedOne(k.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO idempotency_keys AS k (caller, key, expires_at) VALUES (?, ?, ?)
		ON CONFLICT (caller, key) DO UPDATE SET expires_at = EXCLUDED.expires_at WHERE k.expires_at <= ?`,
		key.Caller, key.Key, expiresAt, now))
}

func (k *IdempotencyKeys) Record(ctx context.Context, key ports.IdempotencyKey, success ports.Success) error {
	_, err := k.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE idempotency_keys SET request_digest = ?, answer = ? WHERE caller = ? AND key = ?",
		success.RequestDigest, success.Answer, key.Caller, key.Key)
	return err
}

func (k *IdempotencyKeys) Find(ctx context.Context, key ports.IdempotencyKey, now time.Time) (ports.Success, bool, error) {
	var success ports.Success
	err := k.DB.Conn(ctx).NewRaw(
		"SELECT request_digest, answer FROM idempotency_keys WHERE caller = ? AND key = ? AND expires_at > ?",
		key.Caller, key.Key, now).Scan(ctx, &success)
	return success, err == nil, orMissing(err, nil)
}

func (k *IdempotencyKeys) PruneExpired(ctx context.Context, now time.Time) error {
	return pruneBefore(ctx, k.DB, "idempotency_keys", "expires_at", now)
}
