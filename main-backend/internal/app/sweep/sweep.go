// Package sweep works through everything that is due.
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

// workers is small, so that a large closing leaves most database connections to requests.
const workers = 4

// All handles each item of the backlog. One that fails or panics does not stop the others.
func All[T any](ctx context.Context, due ports.Backlog[T], id func(T) uuid.UUID, handle func(context.Context, T) error) error {
	var failures []error
	for items, err := range due {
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
		failures = append(failures, err, group.Wait())
	}
	return errors.Join(failures...)
}

// IDs is All for work that is listed by id.
func IDs(ctx context.Context, due ports.Backlog[uuid.UUID], handle func(context.Context, uuid.UUID) error) error {
	return All(ctx, due, func(id uuid.UUID) uuid.UUID { return id }, handle)
}
