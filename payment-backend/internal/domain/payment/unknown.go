package payment

import (
	"fmt"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// Verdict is what an operator has decided for a charge that no order knows.
type Verdict string

// The verdicts.
const (
	VerdictRefund Verdict = "refund"
	VerdictKeep   Verdict = "keep"
)

const orderUnknown OrderStatus = "unknown"

const reasonUnknownCharge = "unknown_charge"

// ErrNoCharge refuses a verdict on a payment that PortOne has not charged.
var ErrNoCharge = fault.NotFound("charge")

var errBeingRefunded = fault.Conflict("charge_refunded", "this charge is being refunded, and cannot be kept")

// WithoutOrder reports whether the charge's order is lost. Such a payment has no events, and only the journal is told of it.
func (s State) WithoutOrder() bool { return s.Charge.OrderStatus == orderUnknown }

// AwaitsVerdict reports whether there is money without an order, and no operator has decided on it.
func (s State) AwaitsVerdict() bool {
	return s.WithoutOrder() && s.Verdict == "" && s.Refund.Total < s.Charge.Amount
}

// OwesWithoutOrder reports whether a refund is under way whose end no event will announce.
func (s State) OwesWithoutOrder() bool { return s.Verdict == VerdictRefund && s.Left() > 0 }

// Left is what has not gone back of the charge.
func (s State) Left() money.KRW {
	return max(0, s.Charge.Amount-s.Refund.Refunded-s.Refund.SettledOutside)
}

// Found returns a record for a charge that only PortOne knows.
func Found(storeID uuid.UUID, account merchant.Ref, seen Snapshot, now Time) *Payment {
	terms := Terms{CheckoutNumber: 1, Amount: seen.Charged, Currency: seen.Currency, ExpiresAt: now.Business}
	p := New(Hold{PaymentID: seen.PaymentID, OrderID: uuid.New(), StoreID: storeID, Terms: terms}, uuid.Nil, account, seen.ChangedAt)
	p.Disown(seen, now)
	return p
}

// Disown takes in what PortOne says of a payment whose order is lost.
func (p *Payment) Disown(seen Snapshot, now Time) {
	p.excuseConsoleRefunds(seen, Totals{})
	p.Observe(seen, now.Business)
	if p.state.Charged() {
		p.state.Charge.OrderStatus, p.state.Charge.Receipt.URL = orderUnknown, ""
	}
	p.events = nil
}

// KeepCharge notes that the money is rightly the shop's. On the marketplace's account, only the operator can say which shop that is.
func (p *Payment) KeepCharge(storeID uuid.UUID, now time.Time) error {
	switch {
	case !p.state.WithoutOrder():
		return ErrNoCharge
	case p.state.Verdict == VerdictRefund:
		return errBeingRefunded
	case !p.state.Merchant.OfMarketplace():
	case storeID == merchant.Marketplace || storeID == uuid.Nil:
		return fault.Invalid("store_id", "must be a store's id: that of the shop which has sold this on the marketplace's account")
	default:
		p.state.StoreID = storeID
	}
	p.decide(VerdictKeep, now)
	return nil
}

// RefundCharge pays back all that is left, which the operator has stated. A repeat only retries a refund that has failed.
func (p *Payment) RefundCharge(amount money.KRW, now Time) error {
	switch {
	case !p.state.WithoutOrder():
		return ErrNoCharge
	case p.state.Verdict == VerdictRefund:
		return p.RetryRefund()
	case amount != p.state.Left():
		return fault.Conflict("refund_amount_changed", fmt.Sprintf("%d won are left of this charge", p.state.Left()))
	}
	p.decide(VerdictRefund, now.Business)
	p.RequestRefund(Request{Total: p.state.Charge.Amount, Reason: reasonUnknownCharge}, now)
	return nil
}

func (p *Payment) decide(verdict Verdict, now time.Time) {
	p.state.Verdict, p.state.News = verdict, News{Sequence: p.state.News.Sequence + 1, UnacknowledgedSince: now}
}
