package ports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/order"
)

// Outbox writes events for payment-backend in the context's transaction.
type Outbox interface {
	RefundRequested(ctx context.Context, state order.State) error
	StoreWithdrawn(ctx context.Context, storeID uuid.UUID) error
}

// Settlement is an operator's note that money was paid back outside PortOne.
type Settlement struct {
	Operator string
	Note     string
	// Amount is nil for all that is owed.
	Amount *int64
	// Key tells a repeat from a second transfer.
	Key string
	// Force records a transfer that has been made, though it is more than is owed or PortOne may have paid too.
	Force bool
}

// PaymentBackend is the other service. It is never called inside a transaction.
type PaymentBackend interface {
	HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error)
	RetryRefund(ctx context.Context, paymentID, operator string) (order.Report, error)
	TakeOverRefund(ctx context.Context, paymentID, operator string) (order.Report, error)
	SettleRefund(ctx context.Context, paymentID string, settlement Settlement) (order.Report, error)
	// WithdrawStore says what Outbox.StoreWithdrawn does, and is answered once that is stored.
	WithdrawStore(ctx context.Context, storeID uuid.UUID) error
	// EraseNotes has what operators wrote about the payments erased.
	EraseNotes(ctx context.Context, paymentIDs []string) error
	// Books returns the next payments by id, and whether more follow.
	Books(ctx context.Context, afterPaymentID string) (books []audit.Book, more bool, err error)
}
