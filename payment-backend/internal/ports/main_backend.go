package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payment"
)

// LapseCause says why a hold ends early.
type LapseCause string

// The causes of a lapse.
const (
	PaymentDeclined LapseCause = "payment_declined"
	CheckoutFailed  LapseCause = "checkout_failed"
)

// Orders is main-backend's orders. Every call may be repeated.
type Orders interface {
	// Checkout extends or retakes the hold of the customer's order.
	Checkout(ctx context.Context, orderID, customerID uuid.UUID) (payment.Hold, error)
	// Lapse ends the hold, unless there has been a later checkout. Age is how long ago the cause came about.
	Lapse(ctx context.Context, orderID uuid.UUID, checkoutNumber int, cause LapseCause, age time.Duration) error
	// Capture reports a charge, and returns what has become of the order.
	Capture(ctx context.Context, state payment.State) (payment.OrderStatus, error)
	// Report tells the order where its payment stands, or the journal if the order is lost.
	Report(ctx context.Context, state payment.State) error
}

// Sellers is main-backend's stores and their policy.
type Sellers interface {
	// MayManagePaymentInfo returns nil if the seller may do that at the store.
	MayManagePaymentInfo(ctx context.Context, sellerID, storeID uuid.UUID) error
	// MayManageAll is that for several stores.
	MayManageAll(ctx context.Context, sellerID uuid.UUID, storeIDs []uuid.UUID) error
	// ReportSecret has the store stop or resume its orders. It may be repeated, and overtaken.
	ReportSecret(ctx context.Context, change SecretChange) error
}

// OrderChanges are the orders that have changed since a moment, which is in business time.
type OrderChanges struct {
	Since      time.Time
	PaymentIDs []string
	// Mark starts every payment id that this installation makes.
	Mark string
}

// OrderRecords is main-backend's orders, for a recovery.
type OrderRecords interface {
	// ChangedSince takes the moment as a person typed it.
	ChangedSince(ctx context.Context, typed string) (OrderChanges, error)
	ByPayment(ctx context.Context, paymentID string) (payment.Order, error)
	// Recover tells the order all about its charge, and returns it as it is then.
	Recover(ctx context.Context, state payment.State) (payment.Order, error)
}
