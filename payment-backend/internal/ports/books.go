package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
)

// AgedPayment is a payment and the real time since it last changed.
type AgedPayment struct {
	payment.State
	Age time.Duration
}

// Change names a payment that has changed.
type Change struct {
	PaymentID string
	// HasMoney is false for a checkout that has come to nothing so far, and that a listing of the store's own accounts can vouch for.
	HasMoney bool
}

// Books reads payments for the audit and for a recovery. Its periods are in real time.
type Books interface {
	// Stores returns the next stores that have payment info, in the order of their ids. The marketplace counts as the last.
	Stores(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
	Named(ctx context.Context, paymentIDs []string) ([]AgedPayment, error)
	// Changed returns the store's payments that last changed in the period.
	Changed(ctx context.Context, storeID uuid.UUID, from, until time.Time) ([]Change, error)
	// ChangedOrUnfinished returns the payments of every store that have changed since then, or are unfinished.
	ChangedOrUnfinished(ctx context.Context, since time.Time) ([]string, error)
}
