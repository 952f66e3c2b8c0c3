package pgstore

import (
	"context"
	"time"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// IdempotencyKeys implements ports.IdempotencyKeys.
type IdempotencyKeys struct {
	DB *postgres.DB
}

// Reserve relies on the primary key: a second insert waits for the first one's transaction to end.
func (k *IdempotencyKeys) Reserve(ctx context.Context, key ports.IdempotencyKey, now, expiresAt time.Time) (bool, error) {
	reserved, err := k.DB.Exec(ctx, `
		INSERT INTO idempotency_keys AS k (caller, key, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (caller, key) DO UPDATE SET expires_at = EXCLUDED.expires_at WHERE k.expires_at <= $4`,
		key.Caller, key.Key, expiresAt, now)
	return reserved == 1, err
}

func (k *IdempotencyKeys) Record(ctx context.Context, key ports.IdempotencyKey, about ports.Subject, success ports.Success) error {
	return k.DB.Write(ctx, "UPDATE idempotency_keys SET request_digest = $1, answer = $2, customer_id = $3, store_id = $4 WHERE caller = $5 AND key = $6",
		success.RequestDigest, success.Answer, convert.OrNull(about.CustomerID), convert.OrNull(about.StoreID), key.Caller, key.Key)
}

func (k *IdempotencyKeys) Find(ctx context.Context, key ports.IdempotencyKey, now time.Time) (ports.Success, bool, error) {
	success, err := postgres.One[ports.Success](ctx, k.DB,
		"SELECT request_digest, answer FROM idempotency_keys WHERE caller = $1 AND key = $2 AND expires_at > $3", key.Caller, key.Key, now)
	return success, err == nil, OrMissing(err, nil)
}

func (k *IdempotencyKeys) PruneExpired(ctx context.Context, now time.Time) error {
	return k.DB.PruneBefore(ctx, "idempotency_keys", "expires_at", now)
}
