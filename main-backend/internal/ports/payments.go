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

// PaymentBackend is the other service. It is never called inside a transaction.
type PaymentBackend interface {
	HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error)
	RetryRefund(ctx context.Context, paymentID, operator string) error
	SettleRefund(ctx context.Context, paymentID, operator, note string) error
	// Books returns the next payments by id, and whether more follow.
	Books(ctx context.Context, afterPaymentID string) (books []audit.Book, more bool, err error)
}
