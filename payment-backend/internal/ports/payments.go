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
	// Among returns those of the ids that are payments through the PortOne store.
	Among(ctx context.Context, portOneStoreID string, ids []string) ([]payment.State, error)
	// WithFailedRefund returns the ids of the account's payments whose refund has failed in that way, sorted.
	WithFailedRefund(ctx context.Context, account merchant.Ref, kind payment.FailureKind) ([]string, error)
	AnyUnfinished(ctx context.Context, storeID uuid.UUID) (bool, error)
	AnyChargedOnMarketplace(ctx context.Context) (bool, error)
	WithRefund(ctx context.Context, statuses []payment.RefundStatus, request page.Request) (page.List[payment.State], error)
	Unconfirmed(ctx context.Context, request page.Request) (page.List[payment.State], error)
}

// DuePayments finds the payments that scheduled work has to look at.
type DuePayments interface {
	// ClaimCarts returns open carts that have expired or were last asked about an interval ago, and puts off their next turn.
	ClaimCarts(ctx context.Context, now time.Time, interval time.Duration, limit int) ([]payment.State, error)
	UnacknowledgedSince(ctx context.Context, cutOff time.Time, limit int) ([]payment.State, error)
	WithNewsSince(ctx context.Context, cutOff time.Time, limit int) ([]payment.State, error)
	WithRetryDue(ctx context.Context, now time.Time, limit int) ([]payment.State, error)
}

// Outbox publishes events if, and only if, the transaction commits.
type Outbox interface {
	Append(ctx context.Context, events []payment.Event) error
}
