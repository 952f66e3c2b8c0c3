// Package queue delivers stored items to something outside, such as a mail server, and retries those that fail.
// An item is delivered at least once: a crash between its delivery and its removal repeats it.
package queue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/batch"
	"lastcall/platform/fault"
)

const (
	// batchSize is also the number of deliveries that are under way at once.
	batchSize = 8
	// lease is how long the items of a replica that has died wait for another.
	lease           = time.Minute
	removalDeadline = 3 * time.Second
)

// Item is a queued value.
type Item[T any] struct {
	ID uuid.UUID
	// Attempts includes the one under way.
	Attempts int
	Value    T
}

// Store keeps the items. It runs on real time.
type Store[T any] interface {
	// Claim counts an attempt for the next items that are due, and hides them from other replicas for the lease.
	// It may return the items that it could read together with an error for the others.
	Claim(ctx context.Context, limit int, lease time.Duration) ([]Item[T], error)
	Postpone(ctx context.Context, id uuid.UUID, wait time.Duration) error
	Remove(ctx context.Context, ids ...uuid.UUID) error
}

// Retry says when a failed delivery is tried again.
type Retry struct {
	// FirstWait doubles with each attempt, up to LongestWait.
	FirstWait, LongestWait time.Duration
	// MaxAttempts is zero for no limit.
	MaxAttempts int
	// GiveUpOn, if set, is the error after which another attempt is useless.
	GiveUpOn error
	// KeepGoing is for items that go to many places, where one that fails says nothing about the next.
	KeepGoing bool
}

type askedToWaitError struct {
	error
	wait time.Duration
}

func (e askedToWaitError) Unwrap() error { return e.error }

// NotBefore marks a failure whose receiver has asked for a wait.
func NotBefore(err error, wait time.Duration) error { return askedToWaitError{err, wait} }

// wait adds up to a tenth at random, so that items which failed together do not all come back together.
func (r Retry) wait(attempts int) time.Duration {
	wait := min(r.FirstWait, r.LongestWait)
	for i := 1; i < attempts && wait < r.LongestWait; i++ {
		wait = min(2*wait, r.LongestWait)
	}
	return wait + rand.N(wait/10+1)
}

// Work delivers until nothing is due or, without KeepGoing, an attempt fails. It returns the failures of the first batch that had any.
func Work[T any](ctx context.Context, store Store[T], retry Retry, deliver func(context.Context, T) error) error {
	var failed error
	for {
		items, err := store.Claim(ctx, batchSize, lease)
		done := make(chan uuid.UUID, len(items))
		failures := batch.Each(ctx, items, batchSize, func(ctx context.Context, item Item[T]) error {
			err := fault.Contain(func() error { return deliver(ctx, item.Value) })
			switch {
			case err == nil:
				done <- item.ID
				return nil
			case errors.Is(err, retry.GiveUpOn) || retry.MaxAttempts > 0 && item.Attempts >= retry.MaxAttempts:
				done <- item.ID
				return fmt.Errorf("%s is given up: %w", item.ID, err)
			}
			asked, _ := errors.AsType[askedToWaitError](err)
			return errors.Join(fmt.Errorf("%s: %w", item.ID, err), store.Postpone(ctx, item.ID, max(retry.wait(item.Attempts), asked.wait)))
		})
		failed = cmp.Or(failed, batch.Join(append(failures, err, removeAll(ctx, store, done))...))
		if failed != nil && !retry.KeepGoing || len(items) == 0 {
			return failed
		}
	}
}

// removeAll outlives a shutdown for a moment, so that what was delivered is not repeated.
func removeAll[T any](ctx context.Context, store Store[T], done chan uuid.UUID) error {
	var ids []uuid.UUID
	for len(done) > 0 {
		ids = append(ids, <-done)
	}
	if len(ids) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removalDeadline)
	defer cancel()
	return store.Remove(ctx, ids...)
}
