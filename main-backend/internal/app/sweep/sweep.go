// Package sweep works through everything that is due, in bounded batches.
package sweep

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

const (
	batchSize = 200
	// workers is small, so that a large closing leaves most database connections to requests.
	workers = 4
)

// All handles each item that list returns. It pages by id, so items that keep failing or panicking do not hide those after them.
func All[T any](
	ctx context.Context,
	list func(ports.Batch) ([]T, error),
	id func(T) uuid.UUID,
	handle func(context.Context, T) error,
) error {
	var failures []error
	for batch := (ports.Batch{Limit: batchSize}); ; {
		items, err := list(batch)
		if err != nil {
			return errors.Join(append(failures, err)...)
		}
		var group errgroup.Group
		group.SetLimit(workers)
		for _, item := range items {
			group.Go(func() error {
				if err := fault.Contain(func() error { return handle(ctx, item) }); err != nil {
					return fmt.Errorf("%s: %w", id(item), err)
				}
				return nil
			})
		}
		failures = append(failures, group.Wait())
		if len(items) < batchSize {
			return errors.Join(failures...)
		}
		batch.After = id(items[len(items)-1])
	}
}

// IDs is All for work that is listed by id.
func IDs(ctx context.Context, list func(ports.Batch) ([]uuid.UUID, error), handle func(context.Context, uuid.UUID) error) error {
	return All(ctx, list, func(id uuid.UUID) uuid.UUID { return id }, handle)
}
