package ports

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// IdempotencyKeys remembers the first success of each keyed request.
type IdempotencyKeys interface {
	// Reserve takes the key for the context's transaction, and waits while another holds it.
	// It reports false if a success is already recorded.
	Reserve(ctx context.Context, key IdempotencyKey, now, expiresAt time.Time) (bool, error)
	Record(ctx context.Context, key IdempotencyKey, about Subject, success Success) error
	Find(ctx context.Context, key IdempotencyKey, now time.Time) (success Success, found bool, err error)
	PruneExpired(ctx context.Context, now time.Time) error
}

// IdempotencyKey is a key within the keys of one caller.
type IdempotencyKey struct {
	Caller string
	Key    string
}

// Subject says whose data an answer shows, so that erasure can find it. Either id may be zero.
type Subject struct {
	CustomerID uuid.UUID
	StoreID    uuid.UUID
}

// Success is the digest of a request and the answer that it got.
type Success struct {
	RequestDigest []byte
	Answer        []byte
}
