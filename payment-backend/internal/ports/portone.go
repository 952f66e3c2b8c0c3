package ports

import (
	"context"
	"time"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
)

// Gateway is PortOne. Its errors are merchant.ErrRejected, or else say nothing of what happened.
type Gateway interface {
	// Verify tries the account's secret on its store.
	Verify(ctx context.Context, account merchant.Account) error
	// Fetch never returns payment.GatewayUnknown. A payment that PortOne has not heard of is unpaid.
	Fetch(ctx context.Context, account merchant.Account, paymentID string) (payment.Snapshot, error)
	Refund(ctx context.Context, account merchant.Account, paymentID string, instruction payment.Instruction) (payment.Answer, error)
	// ListChanged visits every payment whose status changed in the period, some more than once.
	ListChanged(ctx context.Context, account merchant.Account, from, until time.Time, visit func([]payment.Snapshot) error) error
}

// ThrottledError is the cause of a Gateway's error while PortOne has asked for a pause.
type ThrottledError struct {
	Wait time.Duration
}

func (e *ThrottledError) Error() string {
	return "PortOne asks to wait " + e.Wait.Round(time.Second).String()
}

// Webhook is a delivery from PortOne, or from someone who says so.
type Webhook struct {
	ID        string
	Timestamp string
	Signature string
	Body      []byte
}

// Notification is what a signed webhook says. It is zero for one that is not about a payment.
type Notification struct {
	PaymentID     string
	TransactionID string
	// Paid is whether it says that PortOne holds the customer's money.
	Paid bool
	// OnlyCharge is whether it tells of the charge and of no refund.
	OnlyCharge bool
}

// Webhooks checks deliveries.
type Webhooks interface {
	// Open reports whether the webhook is signed with the secret, and what it says.
	Open(webhook Webhook, secret merchant.Secret) (said Notification, authentic bool)
}
