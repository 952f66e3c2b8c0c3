// Package batch works through what is due, a bounded number at a time.
// An item that fails or panics does not stop the others, and no error is lost.
package batch

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/platform/fault"
)

const (
	// runWorkers is small, so that a large backlog leaves most database connections to requests.
	runWorkers = 4
	// drainWorkers is larger, for work that mostly waits for another service.
	drainWorkers = 16
	drainSize    = 64
)

// Backlog is work that is due, in bounded batches. It reads each row once, so rows that keep failing do not hide those after them.
// It ends at its first error.
type Backlog[T any] iter.Seq2[[]T, error]

// Each handles the items, with so many workers, and returns the errors of those that failed.
func Each[T any](ctx context.Context, items []T, workers int, handle func(context.Context, T) error) []error {
	results := make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(workers)
	for i, item := range items {
		group.Go(func() error {
			results[i] = fault.Contain(func() error { return handle(ctx, item) })
			return nil
		})
	}
	_ = group.Wait() // The errors are in results.
	return slices.DeleteFunc(results, func(err error) bool { return err == nil })
}

// Run handles each item of the backlog. An item's error starts with its id.
func Run[T any](ctx context.Context, due Backlog[T], id func(T) uuid.UUID, handle func(context.Context, T) error) error {
	var failures []error
	for items, err := range due {
		failures = append(failures, err)
		failures = append(failures, Each(ctx, items, runWorkers, func(ctx context.Context, item T) error {
			if err := fault.Contain(func() error { return handle(ctx, item) }); err != nil {
				return fmt.Errorf("%s: %w", id(item), err)
			}
			return nil
		})...)
	}
	return Join(failures...)
}

// RunIDs is Run for work that is listed by id.
func RunIDs(ctx context.Context, due Backlog[uuid.UUID], handle func(context.Context, uuid.UUID) error) error {
	return Run(ctx, due, func(id uuid.UUID) uuid.UUID { return id }, handle)
}

// Drain is for work that is no longer due once it has been taken or done. It stops when a batch is short, or fails as a whole.
func Drain[T any](ctx context.Context, next func(limit int) ([]T, error), handle func(context.Context, T) error) error {
	var failures []error
	for {
		items, err := next(drainSize)
		if err != nil {
			return Join(append(failures, err)...)
		}
		failed := Each(ctx, items, drainWorkers, handle)
		if failures = append(failures, failed...); len(items) < drainSize || len(failed) == len(items) {
			return Join(failures...)
		}
	}
}
