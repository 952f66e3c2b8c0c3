package orderingports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/batch"
)

// Orders keeps the orders.
type Orders interface {
	// Add has its transaction fail with order.ErrNumberTaken if the order needs another id.
	Add(ctx context.Context, state order.State) error
	Save(ctx context.Context, state order.State) error
	Get(ctx context.Context, id uuid.UUID) (order.State, error)
	GetByPaymentID(ctx context.Context, paymentID string) (order.State, error)
	// IDsOfNumber also knows the archived orders. Only those from before numbers were kept can share one.
	IDsOfNumber(ctx context.Context, number order.Number) ([]uuid.UUID, error)
	// PlacedWithin returns when the stores' business days from one date to another began and ended. Either date may be empty.
	// The span is zero if there is no such day.
	PlacedWithin(ctx context.Context, storeIDs []uuid.UUID, from, to calendar.Date) (Span, error)
	GetByPickupCode(ctx context.Context, storeID uuid.UUID, code order.PickupCode) (order.State, error)
	Lock(ctx context.Context, id uuid.UUID) (*order.Order, error)
	// Others returns what order.Availability needs of the customer's other orders. A day without a date is the store's latest.
	Others(ctx context.Context, ref order.Ref) ([]order.State, error)
	// CheckedOutOrChanged returns the payment ids of the orders that have been checked out, or have had money moved, since then.
	CheckedOutOrChanged(ctx context.Context, since time.Time) ([]string, error)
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
	IDs        []uuid.UUID
	CustomerID uuid.UUID
	StoreID    uuid.UUID
	// StoreIDs takes the place of StoreID, for a chain.
	StoreIDs       []uuid.UUID
	PaymentID      string
	PickupCode     order.PickupCode
	Statuses       []order.Status
	RefundStatuses []order.RefundStatus
	// From and To are the first and the last business day.
	From, To calendar.Date
	// Placed comes with From or To. It changes no result, and lets an index find the orders of those days.
	Placed Span
}

// Span is a stretch of time, with both its ends.
type Span struct {
	Start, End time.Time
}

// DueOrders finds the orders that background work must look at.
type DueOrders interface {
	WithExpiredHold(ctx context.Context, now time.Time) batch.Backlog[order.Ref]
	PastDeadline(ctx context.Context, now time.Time) batch.Backlog[order.Ref]
	// OfClosedDays may leave out days that are over: their orders are past their deadlines.
	OfClosedDays(ctx context.Context, now time.Time) batch.Backlog[order.Ref]
	WithRefundOwedSince(ctx context.Context, cutOff time.Time) batch.Backlog[order.Ref]
}

// OrderErasure removes personal data from the orders in PostgreSQL. Amounts stay.
type OrderErasure interface {
	// Scrub removes the notes and receipts of the orders that match, and the store's details if they are chosen by store.
	Scrub(ctx context.Context, filter OrderFilter) error
	// AnyUnfinished reports whether the store has an order that is open, owes a refund, or has an unconfirmed payment or an open complaint.
	AnyUnfinished(ctx context.Context, storeID uuid.UUID) (bool, error)
	// Erased reports whether an order's customer and store are erased.
	Erased(ctx context.Context, customerID, storeID uuid.UUID) (customer, store bool, err error)
}
