// Package batch works through what is due, a bounded number at a time.
package batch

import (
	"context"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"lastcall/platform/fault"
)

const (
	size = 64
	// concurrency hides PortOne's latency, and leaves database connections for requests.
	concurrency = 16
)

// Drain does the work on each item that next returns, until a batch is short or fails whole.
// An item that fails or panics does not stop the others.
func Drain[T any](ctx context.Context, next func(limit int) ([]T, error), work func(context.Context, T) error) error {
	var firstFailure error
	for {
		items, err := next(size)
		if err != nil {
			return errors.Join(firstFailure, err)
		}
		var anySucceeded atomic.Bool
		var workers errgroup.Group
		workers.SetLimit(concurrency)
		for _, item := range items {
			workers.Go(func() error {
				err := fault.Contain(func() error { return work(ctx, item) })
				if err == nil {
					anySucceeded.Store(true)
				}
				return err
			})
		}
		if err := workers.Wait(); firstFailure == nil {
			firstFailure = err
		}
		if len(items) < size || !anySucceeded.Load() {
			return firstFailure
		}
	}
}
