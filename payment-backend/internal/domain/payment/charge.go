package payment

import (
	"time"

	"lastcall/payment-backend/internal/domain/money"
)

// OrderStatus is main-backend's word for the state of an order.
type OrderStatus string

const orderCancelled OrderStatus = "cancelled"

// Receipt is what PortOne says of how a charge was made. Either part may be empty.
type Receipt struct {
	Method string
	// URL leads to a slip that can name the buyer, so it is kept only until the order has it.
	URL string
}

// Charge is the money that PortOne took.
type Charge struct {
	Amount   money.KRW
	Currency string
	// Mismatch marks a charge that is not what the cart asked for.
	Mismatch bool
	Receipt  Receipt
	// AnnouncedAt is zero until there is a charge.
	AnnouncedAt time.Time
	// OrderStatus is main-backend's acknowledgement: what it made of the charge.
	OrderStatus OrderStatus
}

// Charged reports whether a charge has been recorded.
func (s State) Charged() bool {
	return !s.Charge.AnnouncedAt.IsZero()
}

// AwaitsAcknowledgement reports whether there is a charge that main-backend may not know of.
func (s State) AwaitsAcknowledgement() bool {
	return s.Charged() && s.Charge.OrderStatus == ""
}

// Acknowledge notes that main-backend has decided on the charge.
func (p *Payment) Acknowledge(status OrderStatus) {
	if p.state.AwaitsAcknowledgement() {
		p.state.Charge.OrderStatus = status
	}
	p.state.Charge.Receipt.URL = ""
}

// AnnounceAgain repeats the event of a charge that has gone unacknowledged since the cut-off.
func (p *Payment) AnnounceAgain(cutOff, now time.Time) {
	if p.state.AwaitsAcknowledgement() && !p.state.Charge.AnnouncedAt.After(cutOff) {
		p.state.Charge.AnnouncedAt = now
		p.record(Captured)
	}
}

func (p *Payment) capture(seen Snapshot, now time.Time) {
	cart := &p.state.Cart
	cart.Status = CartPaid
	p.state.Charge = Charge{
		Amount:      seen.Charged,
		Currency:    seen.Currency,
		AnnouncedAt: now,
		Receipt:     seen.Receipt,
		Mismatch: seen.Charged != cart.Amount || seen.Currency != cart.Currency || seen.TaxFree != cart.TaxFree() ||
			seen.PortOneStoreID != p.state.Merchant.PortOneStoreID || seen.TestChannel,
	}
	p.resolveEvidence(now)
	// The announcement must carry an earlier refund, or a meal that is no longer paid for would be sold.
	if p.recordRefunds(seen, now) {
		p.announce(RefundCompleted)
	}
	p.record(Captured)
}
