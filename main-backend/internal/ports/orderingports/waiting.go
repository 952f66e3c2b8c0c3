package orderingports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/waiting"
	"lastcall/platform/batch"
)

// WaitingLists keeps who waits for which offer. Changes to a list are serialised by its offer's lock.
type WaitingLists interface {
	// StoreOf fails with food.ErrNotFound.
	StoreOf(ctx context.Context, productID uuid.UUID) (uuid.UUID, error)
	// Put adds the entry at the end of the line, or changes its quantity where it stands.
	Put(ctx context.Context, entry waiting.Entry) error
	Remove(ctx context.Context, list waiting.List, customerID uuid.UUID) error
	Clear(ctx context.Context, list waiting.List) error
	Demand(ctx context.Context, list waiting.List) (stock.Demand, error)
	// First returns the first in line who wants at most so many units, leaving out some customers. It is zero if there is none.
	First(ctx context.Context, list waiting.List, units int, without []uuid.UUID) (waiting.Entry, error)
	// OfCustomer returns their places on the lists that have not ended, oldest first.
	OfCustomer(ctx context.Context, customerID uuid.UUID, now time.Time) ([]waiting.Place, error)

	// WithReserve returns the lists that have reserved units, at the stores that can take an order for them.
	WithReserve(ctx context.Context) batch.Backlog[waiting.List]
	// ToReview returns the lists that have ended, and those that free units would be enough for.
	ToReview(ctx context.Context, now time.Time) batch.Backlog[waiting.List]
}
