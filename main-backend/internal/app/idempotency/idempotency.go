// Package idempotency makes a write with a key happen once, however often it is sent.
package idempotency

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"time"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

// ErrKeyReused refuses a key that comes back with another request.
var ErrKeyReused = fault.New(fault.KindInvalid, "idempotency_key_reused", "this key was used for a different request")

// Lifetime is how long a key is remembered.
type Lifetime time.Duration

// Keeper remembers successes. Refusals are not kept, so a request that failed can be tried again with its key.
type Keeper struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Keys     ports.IdempotencyKeys
	Lifetime Lifetime
}

// Request is a write as its caller sent it. With an empty Key it is not remembered.
type Request struct {
	ports.IdempotencyKey
	// Content is everything that tells this request from another, and encodes to JSON.
	Content any
}

// Do runs work and records its answer in one transaction, or returns the answer that the key already has.
func Do[Answer any](ctx context.Context, k *Keeper, request Request, work func(context.Context) (Answer, error)) (Answer, error) {
	if request.Key == "" {
		return work(ctx)
	}
	var answer Answer
	err := k.Tx.InTx(ctx, func(ctx context.Context) error {
		now := k.Clock.Now()
		first, err := k.Keys.Claim(ctx, request.IdempotencyKey, now, now.Add(time.Duration(k.Lifetime)))
		if err != nil {
			return err
		}
		if !first {
			return k.recall(ctx, request, now, &answer, ErrKeyReused)
		}
		if answer, err = work(ctx); err != nil {
			return err
		}
		return k.record(ctx, request, answer)
	})
	return answer, err
}

// Recall returns the answer that the key already has, or else the refusal.
func Recall[Answer any](ctx context.Context, k *Keeper, request Request, refusal error) (Answer, error) {
	var answer Answer
	if request.Key == "" {
		return answer, refusal
	}
	err := k.recall(ctx, request, k.Clock.Now(), &answer, refusal)
	return answer, err
}

// Prune forgets the keys that have expired.
func (k *Keeper) Prune(ctx context.Context) error {
	return k.Keys.PruneExpired(ctx, k.Clock.Now())
}

func (k *Keeper) record(ctx context.Context, request Request, answer any) error {
	digest, err := request.digest()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	return k.Keys.Record(ctx, request.IdempotencyKey, ports.Success{RequestDigest: digest, Answer: encoded})
}

func (k *Keeper) recall(ctx context.Context, request Request, now time.Time, answer any, whenUnknown error) error {
	digest, err := request.digest()
	if err != nil {
		return err
	}
	switch success, found, err := k.Keys.Find(ctx, request.IdempotencyKey, now); {
	case err != nil:
		return err
	case !found:
		return whenUnknown
	case !bytes.Equal(success.RequestDigest, digest):
		return ErrKeyReused
	default:
		return json.Unmarshal(success.Answer, answer)
	}
}

func (r Request) digest() ([]byte, error) {
	content, err := json.Marshal(r.Content)
	sum := sha256.Sum256(content)
	return sum[:], err
}
