package orderingports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/batch"
)

// Archive keeps copies of ended orders in MongoDB. It is never called inside a transaction.
// While an order is also in Orders, that one counts.
type Archive interface {
	// Index makes sure of the indexes that the other methods need to be quick.
	Index(ctx context.Context) error
	// Copy replaces only older versions. It returns the copies that it has kept although they differ.
	Copy(ctx context.Context, states []order.State) (conflicts []order.State, err error)
	Get(ctx context.Context, id uuid.UUID) (order.State, error)
	ByPaymentIDs(ctx context.Context, paymentIDs []string) ([]order.State, error)
	List(ctx context.Context, filter OrderFilter, before *OrderKey, limit int) ([]order.State, error)
	// IDsAfter returns ids in their order.
	IDsAfter(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	// Scrub does for the copies what OrderErasure.Scrub does for the orders.
	Scrub(ctx context.Context, filter OrderFilter) error
}

// Archivable moves orders out of PostgreSQL and back. An order is due once it has ended, has no refund or complaint open,
// and has neither ended nor been unarchived since the cut-off.
type Archivable interface {
	Due(ctx context.Context, cutOff time.Time) batch.Backlog[order.State]
	// Remove deletes the orders that are still due and still of the same version.
	Remove(ctx context.Context, copied []order.State, cutOff time.Time) error
	// RaiseVersion gives the order a version above the given one, unless it has that or has left.
	RaiseVersion(ctx context.Context, id uuid.UUID, above int64) error
	// Keep counts the order as unarchived now, and reports false if it has left.
	Keep(ctx context.Context, id uuid.UUID, now time.Time) (bool, error)
	// Unarchive does nothing if the order is there.
	Unarchive(ctx context.Context, state order.State, now time.Time) error
}

// UnnumberedOrders are those that were archived before orders could be found by their numbers.
type UnnumberedOrders interface {
	// After returns the id after which they start, unless none is left.
	After(ctx context.Context) (id uuid.UUID, anyLeft bool, err error)
	// Number takes the next ids, in their order. An empty list says that none is left.
	Number(ctx context.Context, ids []uuid.UUID) error
}
