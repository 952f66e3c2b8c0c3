package payment

import (
	"time"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// RefundStatus follows from the totals, so a failure can never hide a success.
type RefundStatus string

// The statuses of a refund.
const (
	StatusNone      RefundStatus = "none"
	StatusPending   RefundStatus = "pending"
	StatusCompleted RefundStatus = "completed"
	StatusFailed    RefundStatus = "failed"
)

// ReasonConsole is the reason of a refund that was not asked for through Lastcall.
const ReasonConsole = "console"

// ErrNoRefund refuses an operator's action on a payment that has nothing to pay back.
var ErrNoRefund = fault.NotFound("refund")

// Totals are what has gone back to the customer.
type Totals struct {
	// Refunded went back through PortOne, whoever asked for it.
	Refunded money.KRW
	// Console is the part of Refunded that was made in PortOne's console, on top of what Lastcall asked for.
	Console money.KRW
	// SettledOutside went back by another way that an operator noted.
	SettledOutside money.KRW
}

// covered is how much of what Lastcall asked for has been paid back.
func (t Totals) covered() money.KRW { return t.Refunded - t.Console + t.SettledOutside }

// Refund is all that goes back on one payment.
type Refund struct {
	// Total is how much should have been paid back by now: what Lastcall asked for, plus Console, up to the charge.
	Total  money.KRW
	Reason string
	Totals
	// CancellationIDs are those of PortOne's cancellations that Refunded includes.
	CancellationIDs []string
	// ConsoleTaxFree is the part of Console that is exempt from VAT.
	ConsoleTaxFree money.KRW
	// Steps are the order's, oldest first. Only a basket with both taxable and exempt lines has any.
	Steps       []RefundStep
	Recovery    Recovery
	Settlements Settlements
	Sending     Sending
}

func (r Refund) requested() money.KRW { return r.Total - r.Console }

// Owed is what the customer has yet to get back.
func (s State) Owed() money.KRW {
	return max(0, s.upToCharge(s.Refund.Total)-s.Refund.Refunded-s.Refund.SettledOutside)
}

// Overpaid is how much more than the charge has gone back.
func (s State) Overpaid() money.KRW {
	return max(0, s.Refund.Refunded+s.Refund.SettledOutside-s.Charge.Amount)
}

func (s State) upToCharge(amount money.KRW) money.KRW {
	if s.Charged() {
		return min(amount, s.Charge.Amount)
	}
	return amount
}

// RefundStatus returns the status of the payment's refund.
func (s State) RefundStatus() RefundStatus {
	switch recovery := s.Refund.Recovery; {
	case s.Refund.Total == 0:
		return StatusNone
	case s.Owed() == 0:
		return StatusCompleted
	case recovery.hasFailed() && !recovery.Retrying:
		return StatusFailed
	}
	return StatusPending
}

// Request is the order's account of the refund.
type Request struct {
	Total  money.KRW
	Reason string
	// Known is what the order has recorded as paid back. Without it, Total may include any console refund.
	Known *Totals
	Steps []RefundStep
	// Sequence is that of the latest news that the order has.
	Sequence int64
}

// RequestRefund raises what Lastcall asks for, which retries a failed refund. A request that needs no work is answered with what is known.
func (p *Payment) RequestRefund(request Request, now Time) {
	refund := &p.state.Refund
	p.state.News.Sequence = max(p.state.News.Sequence, request.Sequence)
	if len(request.Steps) > len(refund.Steps) {
		refund.Steps = request.Steps
	}
	before, requested := refund.requested(), request.Total-refund.Console
	if known := request.Known; known != nil {
		requested = request.Total - known.Console
		p.recall(*known)
	} else if requested > before {
		p.noteDebt(Debt{Requested: requested, Owed: requested - refund.covered()})
	}
	owedBefore := p.state.Owed()
	refund.Total = p.state.upToCharge(max(before, requested) + refund.Console)

	raised := requested > before && p.state.Owed() > owedBefore
	if raised {
		refund.Reason = request.Reason
		p.followRaise(now)
	}
	p.endRecoveryIfPaid()
	// An order that has had no news knows already that its refund is pending.
	if p.state.RefundStatus() != StatusPending || !raised && request.Sequence > 0 {
		p.announceRefund()
	}
}

// recall takes in what the order knows and a restored database has lost, so that it is not paid again.
func (p *Payment) recall(known Totals) {
	refund := &p.state.Refund
	refund.SettledOutside = max(refund.SettledOutside, known.SettledOutside)
	if throughPortOne := known.Refunded - known.Console; throughPortOne > refund.Refunded-refund.Console {
		refund.Console = max(0, refund.Refunded-throughPortOne)
		p.noteDebt(Debt{Requested: known.covered()})
	}
}

// absorbSurplus raises the total to what has gone back, when that is more than anyone is known to have asked for.
func (p *Payment) absorbSurplus() {
	refund := &p.state.Refund
	refund.Total = max(refund.Total, p.state.upToCharge(refund.Refunded+refund.SettledOutside))
}

// announceRefund tells main-backend where the refund stands.
func (p *Payment) announceRefund() {
	if p.state.RefundStatus() == StatusFailed {
		p.announce(RefundFailed)
	} else {
		p.announce(RefundCompleted)
	}
}

// Time is one moment on both clocks. Schedules run on business time, and PortOne on real time.
type Time struct {
	Business time.Time
	Real     time.Time
}
