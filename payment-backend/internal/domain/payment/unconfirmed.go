package payment

import (
	"time"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// ErrNotUnconfirmed refuses to close a payment that has no unconfirmed charge.
var ErrNotUnconfirmed = fault.Conflict("charge_not_unconfirmed", "this payment has no unconfirmed charge")

// EvidenceStatus says what has become of a webhook's word that a payment was paid.
type EvidenceStatus string

// The statuses of evidence.
const (
	// EvidenceReported waits for PortOne to confirm it.
	EvidenceReported EvidenceStatus = "reported"
	// EvidenceUnconfirmed has outlasted the cart, because PortOne rejects the store's secret. A person must act.
	EvidenceUnconfirmed EvidenceStatus = "unconfirmed"
	// EvidenceResolved has been answered, by PortOne or by an operator.
	EvidenceResolved EvidenceStatus = "resolved"
)

// Evidence is a signed webhook that said "paid" when PortOne could not be asked. It is zero for nearly every payment.
type Evidence struct {
	Status        EvidenceStatus
	TransactionID string
	ReceivedAt    time.Time
	ClosedBy      string
}

// Finding is what an operator has read in PortOne's console.
type Finding struct {
	Charged  money.KRW
	Refunded money.KRW
	Operator string
}

// Unconfirmed reports whether the customer has probably paid, and nobody can check it.
func (s State) Unconfirmed() bool { return s.Evidence.Status == EvidenceUnconfirmed }

// KeepEvidence notes the webhook, and opens the cart so that PortOne is asked until it answers.
func (p *Payment) KeepEvidence(transactionID string, now time.Time) {
	evidence := p.state.Evidence
	isNew := evidence.Status == "" || evidence.Status == EvidenceResolved && evidence.TransactionID != transactionID
	if isNew && !p.state.Charged() {
		p.state.Evidence = Evidence{Status: EvidenceReported, TransactionID: transactionID, ReceivedAt: now}
		p.state.Cart.Status = CartOpen
	}
}

// MarkUnconfirmed gives up waiting for a working secret once the cart has expired.
func (p *Payment) MarkUnconfirmed(now time.Time) {
	if p.state.Evidence.Status == EvidenceReported && !p.state.Cart.ExpiresAt.After(now) {
		p.setEvidence(EvidenceUnconfirmed, now)
	}
}

// CloseUnconfirmed takes an operator's word in place of PortOne's. A charge then becomes a sale or a refund, like any other.
func (p *Payment) CloseUnconfirmed(finding Finding, now time.Time) error {
	var bad fault.Fields
	if finding.Charged < 0 {
		bad.Add("charged", "must not be below zero")
	}
	if finding.Refunded < 0 || finding.Refunded > max(0, finding.Charged) {
		bad.Add("refunded", "must be from zero to what was charged")
	}
	switch {
	case len(bad) > 0:
		return bad.Err()
	case p.state.Evidence.Status == EvidenceResolved && p.state.Charge.Amount == finding.Charged:
		return nil
	case !p.state.Unconfirmed():
		return ErrNotUnconfirmed
	}
	p.state.Evidence.ClosedBy = finding.Operator
	seen := Snapshot{Status: GatewayUnpaid}
	if finding.Charged > 0 {
		seen = Snapshot{
			Status: GatewayCharged, PortOneStoreID: p.state.Merchant.PortOneStoreID,
			Charged: finding.Charged, TaxFree: p.state.Cart.TaxFree(), Currency: p.state.Cart.Currency, Refunded: finding.Refunded,
		}
	}
	p.Observe(seen, now)
	return nil
}

func (p *Payment) resolveEvidence(now time.Time) {
	switch p.state.Evidence.Status {
	case EvidenceReported:
		p.state.Evidence.Status = EvidenceResolved
	case EvidenceUnconfirmed:
		p.setEvidence(EvidenceResolved, now)
	case EvidenceResolved:
	}
}

func (p *Payment) setEvidence(status EvidenceStatus, now time.Time) {
	p.state.Evidence.Status = status
	p.state.News = News{Sequence: p.state.News.Sequence + 1, UnacknowledgedSince: now}
}
