package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
)

// Orders keeps the orders.
type Orders interface {
	Add(ctx context.Context, state order.State) error
	Save(ctx context.Context, state order.State) error
	Get(ctx context.Context, id uuid.UUID) (order.State, error)
	GetByPaymentID(ctx context.Context, paymentID string) (order.State, error)
	GetByPickupCode(ctx context.Context, storeID uuid.UUID, code order.PickupCode) (order.State, error)
	Lock(ctx context.Context, id uuid.UUID) (*order.Order, error)
	// Others returns what order.Supply needs of the customer's other orders.
	Others(ctx context.Context, ref order.Ref) ([]order.State, error)
	AnyOpen(ctx context.Context, day store.DayID) (bool, error)
	// List returns the newest first.
	List(ctx context.Context, filter OrderFilter, before *OrderKey, limit int) ([]order.State, error)
}

// OrderKey is an order's place in a list.
type OrderKey struct {
	PlacedAt time.Time `json:"placed_at"`
	ID       uuid.UUID `json:"id"`
}

// OrderFilter selects orders by each field that is not zero.
type OrderFilter struct {
	CustomerID     uuid.UUID
	StoreID        uuid.UUID
	Statuses       []order.Status
	RefundStatuses []order.RefundStatus
}

// DueOrders finds the orders that background work must look at.
type DueOrders interface {
	WithExpiredHold(ctx context.Context, now time.Time) Backlog[order.Ref]
	PastDeadline(ctx context.Context, now time.Time) Backlog[order.Ref]
	// OfClosedDays may leave out days that are over: their orders are past their deadlines.
	OfClosedDays(ctx context.Context, now time.Time) Backlog[order.Ref]
	WithRefundOwedSince(ctx context.Context, cutOff time.Time) Backlog[order.Ref]
}
