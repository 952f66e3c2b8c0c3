package payment

import (
	"slices"
	"time"

	"lastcall/payment-backend/internal/domain/money"
)

// CancellationStatus says whether a cancellation has moved money.
type CancellationStatus int

// The statuses of a cancellation.
const (
	CancellationUnderWay CancellationStatus = iota
	CancellationSucceeded
	CancellationFailed
)

// Cancellation is one refund in PortOne's records.
type Cancellation struct {
	ID     string
	Status CancellationStatus
	Amount money.KRW
	// TaxFree is the part of Amount that is exempt from VAT.
	TaxFree money.KRW
	// Ours is whether it has Lastcall's mark. Any other is a console refund.
	Ours bool
	// RequestedAt is on PortOne's clock.
	RequestedAt time.Time
	// PaidAt is when the money went back. It is zero until then.
	PaidAt time.Time
}

// RefundUnderWay reports whether a refund has been accepted and has no result yet.
func (s Snapshot) RefundUnderWay() bool {
	return slices.ContainsFunc(s.Cancellations, func(c Cancellation) bool { return c.Status == CancellationUnderWay })
}

// RefundedInConsole adds up the refunds that Lastcall did not send.
func (s Snapshot) RefundedInConsole() (total money.KRW) {
	for _, c := range s.Cancellations {
		if c.Status == CancellationSucceeded && !c.Ours {
			total += c.Amount
		}
	}
	return min(total, s.Refunded)
}

// Paybacks returns the refunds that have moved money, oldest first. They add up to Refunded: what a card's discount
// leaves over goes to the last.
func (s Snapshot) Paybacks() []Cancellation {
	paid := slices.DeleteFunc(slices.Clone(s.Cancellations), func(c Cancellation) bool { return c.Status != CancellationSucceeded })
	slices.SortFunc(paid, func(a, b Cancellation) int { return a.PaidAt.Compare(b.PaidAt) })
	rest := s.Refunded
	for i := range paid {
		if rest -= paid[i].Amount; i == len(paid)-1 {
			paid[i].Amount += rest
		}
	}
	return paid
}

// recordRefunds takes in PortOne's refunds, and reports whether the record has changed by money.
// A console refund adds to what Lastcall asked for, except for the part that pays a debt.
func (p *Payment) recordRefunds(seen Snapshot, now time.Time) bool {
	refund := &p.state.Refund
	increase := seen.Refunded - refund.Refunded
	if increase <= 0 {
		return false
	}
	totalBefore := refund.Total
	inConsole := p.newConsoleRefunds(seen, increase)
	for _, c := range inConsole {
		increase -= c.Amount
	}
	refund.Refunded += increase
	for _, c := range inConsole {
		extra := c.Amount - min(c.Amount, p.debtAt(c.RequestedAt))
		refund.Refunded += c.Amount
		refund.Console += extra
		refund.ConsoleTaxFree += min(c.TaxFree, c.Amount) * extra / c.Amount
		refund.Total = p.state.upToCharge(refund.Total + extra)
	}
	p.absorbSurplus()

	if refund.Total > totalBefore {
		refund.Reason = ReasonConsole
	}
	if len(inConsole) > 0 || refund.Total > totalBefore || p.state.Overpaid() > 0 {
		p.state.News.UnacknowledgedSince = now
	}
	if !seen.RefundUnderWay() {
		refund.Sending.forget() // It names a balance that is gone, so PortOne can no longer carry it out.
	}
	p.endRecoveryIfPaid()
	return true
}

// newConsoleRefunds notes the ids that are new, and returns the console refunds among them, oldest first.
// A record may have older cancellations in its total without their ids, so the increase goes to the newest.
func (p *Payment) newConsoleRefunds(seen Snapshot, increase money.KRW) (inConsole []Cancellation) {
	known := &p.state.Refund.CancellationIDs
	newestFirst := func(a, b Cancellation) int { return b.RequestedAt.Compare(a.RequestedAt) }
	for _, c := range slices.SortedFunc(slices.Values(seen.Cancellations), newestFirst) {
		if c.Status != CancellationSucceeded || slices.Contains(*known, c.ID) {
			continue
		}
		*known = append(slices.Clip(*known), c.ID)
		c.Amount = min(c.Amount, increase)
		if increase -= c.Amount; !c.Ours && c.Amount > 0 {
			inConsole = append(inConsole, c)
		}
	}
	slices.Reverse(inConsole)
	return inConsole
}
