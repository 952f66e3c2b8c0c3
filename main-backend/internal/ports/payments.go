package ports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/store"
)

// Outbox writes events for payment-backend in the context's transaction.
type Outbox interface {
	RefundRequested(ctx context.Context, state order.State) error
	StoreWithdrawn(ctx context.Context, storeID uuid.UUID) error
}

// Alerts tells the operators, once the context's transaction has committed.
type Alerts interface {
	RefundFailed(ctx context.Context, state order.State)
	BaselineNeeded(ctx context.Context, stream insight.Stream)
	StreamGap(ctx context.Context, stream insight.Stream, checkpoint insight.Position)
}

// PaymentBackend is the other service. It is never called inside a transaction.
type PaymentBackend interface {
	HasPaymentInfo(ctx context.Context, storeID uuid.UUID) (bool, error)
	RetryRefund(ctx context.Context, paymentID, operator string) error
	SettleRefund(ctx context.Context, paymentID, operator, note string) error
	// Books returns the next payments by id, and whether more follow.
	Books(ctx context.Context, afterPaymentID string) (books []audit.Book, more bool, err error)
}

// AuditRecords reads what the audit compares, in SQL that the rest of the service does not use.
type AuditRecords interface {
	// Days returns the next business days, by store and date.
	Days(ctx context.Context, after store.DayID, limit int) ([]store.DayID, error)
	Offers(ctx context.Context, days []store.DayID) ([]audit.Offer, error)
	// Sales returns the live orders and the ledger's sums, for payment ids in (after, through]. An empty bound is open.
	Sales(ctx context.Context, after, through string) ([]audit.Sale, error)
}
