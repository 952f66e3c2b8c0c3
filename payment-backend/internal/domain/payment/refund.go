package payment

import (
	"strings"
	"unicode/utf8"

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

// FailureKind says what has to change before a retry can work.
type FailureKind string

// The kinds of failure.
const (
	CredentialsRejected FailureKind = "credentials_rejected"
	ProviderRefused     FailureKind = "provider_refused"
	Refused             FailureKind = "refused"
)

// ReasonConsole is the reason of a refund that was not asked for through Lastcall.
const ReasonConsole = "console"

const maxNoteLength = 500

// Errors of an operator's intervention.
var (
	ErrNoRefund  = fault.NotFound("refund")
	ErrNotFailed = fault.Conflict("refund_not_failed", "only a failed refund can be settled outside PortOne")
)

// Failure is a refusal that waiting will not cure.
type Failure struct {
	Kind   FailureKind
	Detail string
}

// Refund is all that goes back on one payment.
type Refund struct {
	// Total is how much should have been paid back by now.
	Total  int64
	Reason string
	// Refunded went back through PortOne, and SettledOutside by another way that an operator noted.
	Refunded       int64
	SettledOutside int64
	SettledBy      string
	SettlementNote string
	Failure        Failure
	Sending        Sending
}

// Owed is what the customer has yet to get back.
func (s State) Owed() int64 {
	due := s.Refund.Total
	if s.Charged() {
		due = min(due, s.Charge.Amount)
	}
	return max(0, due-s.Refund.Refunded-s.Refund.SettledOutside)
}

// RefundStatus returns the status of the payment's refund.
func (s State) RefundStatus() RefundStatus {
	switch {
	case s.Refund.Total == 0:
		return StatusNone
	case s.Owed() == 0:
		return StatusCompleted
	case s.Refund.Failure != Failure{}:
		return StatusFailed
	}
	return StatusPending
}

// RequestRefund raises the total, which reopens a failed refund. A request that needs no work is answered with what is known.
func (p *Payment) RequestRefund(total int64, reason string) {
	if total > p.state.Refund.Total {
		p.state.Refund.Total, p.state.Refund.Reason = total, reason
		p.reopen()
	}
	switch p.state.RefundStatus() {
	case StatusCompleted:
		p.record(RefundCompleted)
	case StatusFailed:
		p.record(RefundFailed)
	case StatusNone, StatusPending:
	}
}

// RetryRefund makes a failed refund pending again.
func (p *Payment) RetryRefund() error {
	switch p.state.RefundStatus() {
	case StatusNone:
		return ErrNoRefund
	case StatusFailed:
		p.reopen()
	case StatusPending, StatusCompleted:
	}
	return nil
}

// SettleRefund notes that what a failed refund owed was paid back outside PortOne.
func (p *Payment) SettleRefund(operator, note string) error {
	refund, status := &p.state.Refund, p.state.RefundStatus()
	switch note = strings.TrimSpace(note); {
	case utf8.RuneCountInString(note) > maxNoteLength:
		return fault.Invalid("note", "must be at most %d characters", maxNoteLength)
	case status == StatusNone:
		return ErrNoRefund
	case status == StatusCompleted && refund.SettledOutside > 0:
		return nil
	case status != StatusFailed:
		return ErrNotFailed
	}
	refund.SettledOutside += p.state.Owed()
	refund.SettledBy, refund.SettlementNote = operator, note
	refund.Sending.forget()
	p.reopen()
	p.record(RefundCompleted)
	return nil
}

func (p *Payment) reopen() {
	p.state.Refund.Failure, p.state.Refund.Sending.Refusals = Failure{}, 0
}

// raiseRefunded takes in PortOne's total. More than was asked for is a refund made in its console.
func (p *Payment) raiseRefunded(refunded int64, byHand bool) {
	refund := &p.state.Refund
	if refunded <= refund.Refunded {
		return
	}
	refund.Refunded = refunded
	refund.Sending.forget() // It names a balance that is gone, so PortOne can no longer carry it out.
	if paidBack := max(refunded, min(refunded+refund.SettledOutside, p.state.Charge.Amount)); paidBack > refund.Total {
		refund.Total, refund.Reason = paidBack, ReasonConsole
	}
	if p.state.Owed() == 0 {
		p.reopen()
	}
	news := Event{Kind: RefundCompleted, State: p.State()}
	if byHand {
		news.State.Refund.Reason = ReasonConsole
	}
	p.events = append(p.events, news)
}
