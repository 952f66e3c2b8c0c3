package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/page"
)

// Payments stores payments, and never deletes one.
type Payments interface {
	// Add does nothing if the payment exists.
	Add(ctx context.Context, state payment.State) error
	Get(ctx context.Context, id string) (payment.State, error)
	Lock(ctx context.Context, id string) (*payment.Payment, error)
	Save(ctx context.Context, state payment.State) error
	// Among returns those of the ids that are payments pinned to the account.
	Among(ctx context.Context, account merchant.Ref, ids []string) ([]payment.State, error)
	// RetryFailed is Payment.RetryRefund for all the account's refunds that have failed in that way, in one statement.
	RetryFailed(ctx context.Context, account merchant.Ref, kind payment.FailureKind) error
	AnyUnfinished(ctx context.Context, storeID uuid.UUID) (bool, error)
	WithRefund(ctx context.Context, statuses []payment.RefundStatus, request page.Request) (page.List[payment.State], error)
	// After returns payments in the byte order of their ids.
	After(ctx context.Context, id string, limit int) ([]AgedPayment, error)
}

// AgedPayment is a payment and the real time since it last changed.
type AgedPayment struct {
	payment.State
	Age time.Duration
}

// DuePayments finds the payments that scheduled work has to look at.
type DuePayments interface {
	// ClaimCarts returns open carts that have expired or were last asked about an interval ago, and puts off their next turn.
	ClaimCarts(ctx context.Context, now time.Time, interval time.Duration, limit int) ([]payment.State, error)
	UnacknowledgedSince(ctx context.Context, cutOff time.Time, limit int) ([]payment.State, error)
}

// RefundClaim is one worker's turn at a refund.
type RefundClaim struct {
	Payment payment.State
	// Waits counts the turns in a row that have moved no money.
	Waits int
	// Traceparent is the trace in which the refund became pending, if there was one.
	Traceparent string
}

// RefundQueue hands pending refunds to workers. It runs on real time.
type RefundQueue interface {
	// Claim hides due refunds from other workers for the lease, and raises their Sending.Claim.
	Claim(ctx context.Context, lease time.Duration, limit int) ([]RefundClaim, error)
	// Release ends a turn, unless it has been overtaken, and stores its Waits.
	Release(ctx context.Context, claim RefundClaim, nextTurnIn time.Duration) error
	// Wake has the workers look for refunds once the transaction has committed.
	Wake(ctx context.Context)
}

// Outbox publishes events if, and only if, the transaction commits.
type Outbox interface {
	Append(ctx context.Context, events []payment.Event) error
}
