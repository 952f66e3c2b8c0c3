package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
)

// RefundClaim is one worker's turn at a refund.
type RefundClaim struct {
	Payment payment.State
	// Waits counts the turns in a row that have moved no money.
	Waits int
	// Traceparent is the trace in which the refund became pending, if there was one.
	Traceparent string
}

// Quotas are numbers of refunds, by store.
type Quotas map[uuid.UUID]int

// RefundQueue hands pending refunds to workers. It runs on real time.
type RefundQueue interface {
	// Waiting returns stores that have a refund due, in a circle that starts after the given one.
	Waiting(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	// Claim hides due refunds from other workers for the lease, and raises their Sending.Claim.
	Claim(ctx context.Context, lease time.Duration, quotas Quotas) ([]RefundClaim, error)
	// Release ends a turn, unless it has been overtaken, and stores its Waits.
	Release(ctx context.Context, claim RefundClaim, nextTurnIn time.Duration) error
	// Wake has the workers look for refunds once the transaction has committed.
	Wake(ctx context.Context)
}
