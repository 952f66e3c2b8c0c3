package app

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

// ErrKeyReused refuses a key that comes back with another request.
var ErrKeyReused = fault.New(fault.KindInvalid, "idempotency_key_reused", "this key was used for a different request")

// KeyLifetime is how long an idempotency key is remembered.
type KeyLifetime time.Duration

// Idempotency remembers successes. Refusals are not kept, so a request that failed can be sent again with its key.
type Idempotency struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Keys     ports.IdempotencyKeys
	Lifetime KeyLifetime
}

// Result is what a write returns.
type Result interface {
	Subject() ports.Subject
}

// Reply is what the caller of a write is sent. It is stored as JSON: that format is public and only grows,
// so a stored reply can still be read after an upgrade.
type Reply[R Result] interface {
	Fill(result R)
}

// Request is a write as its caller sent it.
type Request[R Result] struct {
	// Key is empty for a write that is not to be remembered.
	Key string
	// Body is encoded as JSON, to tell a repeat from another request.
	Body any
	// Reply gets the result, or the reply that the key already has.
	Reply Reply[R]

	caller  string
	content []any
}

// For says who sends the request, which operation it is, and what it acts on.
func (r Request[R]) For(actor access.Actor, operation string, subjects ...uuid.UUID) Request[R] {
	r.caller, r.content = actor.ID().String(), []any{operation}
	if actor.Role.IsOperator() {
		r.caller = "operator:" + actor.Name
	}
	for _, id := range subjects {
		r.content = append(r.content, id)
	}
	r.content = append(r.content, r.Body)
	return r
}

// Once runs work and stores its reply in one transaction, unless the key already has a reply.
func Once[R Result](ctx context.Context, i *Idempotency, request Request[R], work func(context.Context) (R, error)) error {
	var result R
	fill := func(ctx context.Context) (err error) {
		if result, err = work(ctx); err == nil {
			request.Reply.Fill(result)
		}
		return err
	}
	if request.Key == "" {
		return fill(ctx)
	}
	return i.Tx.InTx(ctx, func(ctx context.Context) error {
		now := i.Clock.Now()
		first, err := i.Keys.Reserve(ctx, request.key(), now, now.Add(time.Duration(i.Lifetime)))
		if err != nil {
			return err
		}
		if !first {
			return request.replay(ctx, i.Keys, now, ErrKeyReused)
		}
		if err := fill(ctx); err != nil {
			return err
		}
		return request.record(ctx, i.Keys, result.Subject())
	})
}

// Replay gives the request the reply that its key already has. Without one, it returns the refusal.
func Replay[R Result](ctx context.Context, i *Idempotency, request Request[R], refusal error) error {
	if request.Key == "" {
		return refusal
	}
	return request.replay(ctx, i.Keys, i.Clock.Now(), refusal)
}

// Prune forgets the keys that have expired.
func (i *Idempotency) Prune(ctx context.Context) error {
	return i.Keys.PruneExpired(ctx, i.Clock.Now())
}

func (r Request[R]) record(ctx context.Context, keys ports.IdempotencyKeys, about ports.Subject) error {
	digest, err := r.digest()
	if err != nil {
		return err
	}
	answer, err := json.Marshal(r.Reply)
	if err != nil {
		return err
	}
	return keys.Record(ctx, r.key(), about, ports.Success{RequestDigest: digest, Answer: answer})
}

func (r Request[R]) replay(ctx context.Context, keys ports.IdempotencyKeys, now time.Time, whenUnknown error) error {
	digest, err := r.digest()
	if err != nil {
		return err
	}
	switch success, found, err := keys.Find(ctx, r.key(), now); {
	case err != nil:
		return err
	case !found:
		return whenUnknown
	case !bytes.Equal(success.RequestDigest, digest):
		return ErrKeyReused
	default:
		return json.Unmarshal(success.Answer, r.Reply)
	}
}

func (r Request[R]) key() ports.IdempotencyKey {
	return ports.IdempotencyKey{Caller: r.caller, Key: r.Key}
}

func (r Request[R]) digest() ([]byte, error) {
	content, err := json.Marshal(r.content)
	sum := sha256.Sum256(content)
	return sum[:], err
}
