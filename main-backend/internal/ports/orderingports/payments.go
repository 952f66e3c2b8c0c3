package orderingports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/order"
)

// Outbox writes events for payment-backend in the context's transaction.
type Outbox interface {
	RefundRequested(ctx context.Context, state order.State) error
}

// Settlement is an operator's note that money was paid back outside PortOne.
type Settlement struct {
	Operator string
	Note     string
	// Amount is nil for all that is owed.
	Amount *money.KRW
	// Key tells a repeat from a second transfer.
	Key string
	// Force records a transfer that has been made, though it is more than is owed or PortOne may have paid too.
	Force bool
}

// Verdict is an operator's decision on a charge that no order knows.
type Verdict struct {
	PaymentID string
	// StoreID says where to look for a charge that payment-backend has no record of. If it is zero, that is not found.
	StoreID uuid.UUID
	// Refund is all that is left of the charge, or zero to keep it.
	Refund money.KRW
}

// Installation is what tells this Lastcall from another.
type Installation interface {
	PaymentMark(ctx context.Context) (order.PaymentMark, error)
}

// PaymentBackend is the other service. It is never called inside a transaction.
type PaymentBackend interface {
	RetryRefund(ctx context.Context, paymentID, operator string) (order.Report, error)
	TakeOverRefund(ctx context.Context, paymentID, operator string) (order.Report, error)
	SettleRefund(ctx context.Context, paymentID string, settlement Settlement) (order.Report, error)
	DecideCharge(ctx context.Context, verdict Verdict) (order.LostCharge, error)
}
