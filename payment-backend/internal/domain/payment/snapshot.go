package payment

import (
	"time"

	"lastcall/payment-backend/internal/domain/money"
)

// GatewayStatus is what PortOne's many statuses mean for the money.
type GatewayStatus int

// The meanings of a status.
const (
	// GatewayUnknown is a status that PortOne has added since. Nothing follows from it.
	GatewayUnknown GatewayStatus = iota
	GatewayUnpaid
	// GatewayDeclined is not final: a later attempt may succeed.
	GatewayDeclined
	// GatewayCharged includes a charge that has been refunded since.
	GatewayCharged
)

// Snapshot is what PortOne said of a payment at some moment.
type Snapshot struct {
	PaymentID      string
	PortOneStoreID string
	Status         GatewayStatus
	// ChangedAt is when the status last changed, and zero if PortOne has not heard of the payment.
	ChangedAt time.Time
	// ChannelKey and Provider name the channel that the browser chose. They are empty if PortOne does not say.
	ChannelKey string
	Provider   string

	Charged  money.KRW
	PaidAt   time.Time
	Currency string
	// TestChannel marks a charge on a test channel where those do not count.
	TestChannel bool

	// TaxFree is the part of the charge that the browser declared exempt from VAT.
	TaxFree money.KRW
	Receipt Receipt

	Refunded        money.KRW
	RefundedTaxFree money.KRW
	// Cancellations come in no particular order.
	Cancellations []Cancellation
}

// Behind reports whether the snapshot may hold a charge or a refund that the record lacks.
func (s State) Behind(seen Snapshot) bool {
	return seen.Status == GatewayUnknown || seen.Status == GatewayCharged && (!s.Charged() || seen.Refunded > s.Refund.Refunded)
}

// Observe takes in what PortOne said when it was asked at askedAt, in business time. A stale snapshot changes nothing.
func (p *Payment) Observe(seen Snapshot, askedAt time.Time) {
	switch seen.Status {
	case GatewayCharged:
		if !p.state.Charged() {
			p.capture(seen, askedAt)
		} else if p.recordRefunds(seen, askedAt) {
			p.announce(RefundCompleted)
		}
	case GatewayUnpaid, GatewayDeclined:
		if cart := &p.state.Cart; cart.Status == CartOpen && !cart.ExpiresAt.After(askedAt) && !p.state.Evidence.ReceivedAt.After(askedAt) {
			cart.Status = CartExpired
			p.resolveEvidence(askedAt)
		}
	case GatewayUnknown:
	}
}
