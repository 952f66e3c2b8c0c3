// Package ports has the interfaces that every context needs from outside. Each context has its own in a package below this one.
// Adapters implement them.
//
// A method whose name starts with Lock must be called in a transaction, and holds its row until that ends.
// Locks are taken in one order: seller, store, business day, customer, order, offers by product.
package ports

import (
	"context"
	"time"
)

//go:generate go tool mockgen -write_command_comment=false -write_source_comment=false -destination=mocks/mocks.go -package=mocks . Clock,IdempotencyKeys,Throttle,Transactor

// Transactor opens a transaction that travels in the context. A nested call joins it.
type Transactor interface {
	InTx(ctx context.Context, work func(context.Context) error) error
	// Together runs steps that do not need each other's results, in one round trip. They take their locks in their order, and the first one's error counts.
	Together(ctx context.Context, steps ...func(context.Context) error) error
}

// Clock tells business time.
type Clock interface {
	Now() time.Time
}

// Throttle refuses an action that was taken too often within a window.
type Throttle interface {
	Allow(ctx context.Context, name string, allowance int64, window time.Duration) error
}
