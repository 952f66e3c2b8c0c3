package payment

import (
	"fmt"
	"slices"
	"time"

	"lastcall/payment-backend/internal/domain/money"
	"lastcall/platform/fault"
)

// FailureKind says what has to change before a retry can work.
type FailureKind string

// The kinds of failure.
const (
	CredentialsRejected FailureKind = "credentials_rejected"
	ProviderRefused     FailureKind = "provider_refused"
	Refused             FailureKind = "refused"
)

// The refusals of an operator's action.
var (
	ErrNotFailed = fault.Conflict("refund_not_failed", "only a failed refund can be taken over or settled outside PortOne")
	ErrInDoubt   = fault.Conflict("refund_in_doubt", "an amount was sent to PortOne and has no known result")
)

// retryDelays are the waits after a provider's refusals. The list ends because PortOne limits the attempts.
var retryDelays = []time.Duration{
	5 * time.Minute, 15 * time.Minute, time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, 24 * time.Hour, 24 * time.Hour, 24 * time.Hour,
}

// Failure is a refusal that a person should know of.
type Failure struct {
	Kind   FailureKind
	Detail string
}

// Debt is what a refund owed when it first failed. A console refund that is made after that pays it.
type Debt struct {
	// Since is in real time. It is zero if any console refund may have paid it.
	Since time.Time
	// Requested is all that Lastcall had asked for by then.
	Requested money.KRW
	Owed      money.KRW
}

// Recovery is the way of a refund from its first failure until nothing is owed.
type Recovery struct {
	Failure Failure
	// Retrying is whether the workers have the refund again.
	Retrying bool
	// Retries counts the automatic ones. RetryAt is the next, in business time, and zero if none is planned.
	Retries int
	RetryAt time.Time
	// TakenOverBy is the operator who has stopped the retries.
	TakenOverBy string
	// Debts have one entry for each total that has failed. They outlast the recovery, for the audit.
	Debts []Debt
}

func (r Recovery) hasFailed() bool { return r.Failure != Failure{} }

// Failure returns why the refund is failed, and is zero unless it is.
func (s State) Failure() Failure {
	if s.RefundStatus() != StatusFailed {
		return Failure{}
	}
	return s.Refund.Recovery.Failure
}

// CoverableInConsole is the most of what Lastcall asked for that console refunds may have paid.
func (r Recovery) CoverableInConsole() (amount money.KRW) {
	for _, debt := range r.Debts {
		amount = max(amount, debt.Requested)
	}
	return amount
}

// FailRefund calls for an operator. The refund stays owed. An instruction without an answer is named,
// so that nobody pays by hand what PortOne may have paid already.
func (p *Payment) FailRefund(failure Failure, now Time) {
	if p.state.RefundStatus() != StatusPending {
		return
	}
	if inDoubt := p.state.InDoubt(); inDoubt > 0 {
		failure.Detail += fmt.Sprintf("; %d won may have been refunded already: look in PortOne's console", inDoubt)
	}
	recovery := &p.state.Refund.Recovery
	recovery.Failure, recovery.Retrying = failure, false
	if failure.Kind == ProviderRefused && recovery.Retries < len(retryDelays) {
		recovery.RetryAt = now.Business.Add(retryDelays[recovery.Retries])
	}
	p.notePresentDebt(now)
	p.announceRefund()
}

// RetryRefund is an operator giving a failed refund back to the workers.
func (p *Payment) RetryRefund() error {
	switch p.state.RefundStatus() {
	case StatusNone:
		return ErrNoRefund
	case StatusFailed:
		p.state.Refund.Recovery.Retries = 0
		p.retry(maxRefusals)
	case StatusPending, StatusCompleted:
	}
	return nil
}

// SecretSaved makes a retry due, if the refund has failed because PortOne rejected the store's earlier secret.
func (p *Payment) SecretSaved(now time.Time) {
	if p.state.Failure().Kind == CredentialsRejected {
		p.state.Refund.Recovery.RetryAt = now
	}
}

// RetryRefundIfDue makes one more attempt at a failed refund whose wait is over.
func (p *Payment) RetryRefundIfDue(now time.Time) {
	recovery := &p.state.Refund.Recovery
	switch {
	case recovery.RetryAt.IsZero() || recovery.RetryAt.After(now):
	case p.state.RefundStatus() != StatusFailed || recovery.TakenOverBy != "":
		recovery.RetryAt = time.Time{}
	case recovery.Failure.Kind == ProviderRefused:
		recovery.Retries++
		p.retry(1)
	default:
		p.retry(maxRefusals)
	}
}

// TakeOverRefund stops the retries of a refund that has failed, while an operator pays it by hand.
// Seen is what PortOne has just said, or nil if it could not be asked.
func (p *Payment) TakeOverRefund(operator string, seen *Snapshot, now Time) error {
	if err := p.checkPayableByHand(seen); err != nil {
		return err
	}
	recovery := &p.state.Refund.Recovery
	if recovery.TakenOverBy != "" && recovery.TakenOverBy != operator {
		return fault.Conflict("refund_taken_over", recovery.TakenOverBy+" has taken this refund over; retry it to give it back")
	}
	recovery.TakenOverBy, recovery.Retrying, recovery.RetryAt = operator, false, time.Time{}
	p.notePresentDebt(now)
	p.announceRefund()
	return nil
}

func (p *Payment) checkPayableByHand(seen *Snapshot) error {
	switch recovery := p.state.Refund.Recovery; {
	case p.state.RefundStatus() == StatusNone:
		return ErrNoRefund
	case !recovery.hasFailed():
		return ErrNotFailed
	case seen != nil && seen.RefundUnderWay(), p.state.InDoubt() > 0 && (seen == nil || recovery.Retrying):
		return ErrInDoubt
	}
	return nil
}

// followRaise sends a failed refund again with its new total, unless an operator has it.
func (p *Payment) followRaise(now Time) {
	switch recovery := p.state.Refund.Recovery; {
	case recovery.TakenOverBy != "":
		p.notePresentDebt(now)
	case recovery.hasFailed():
		p.handToWorkers(maxRefusals)
	}
}

func (p *Payment) retry(attempts int) {
	p.handToWorkers(attempts)
	p.announceRefund()
}

func (p *Payment) handToWorkers(attempts int) {
	refund := &p.state.Refund
	refund.Recovery.Retrying, refund.Recovery.RetryAt, refund.Recovery.TakenOverBy = true, time.Time{}, ""
	refund.Sending.Refusals = maxRefusals - attempts
}

func (p *Payment) endRecoveryIfPaid() {
	if refund := &p.state.Refund; p.state.Owed() == 0 {
		refund.Recovery, refund.Sending.Refusals = Recovery{Debts: refund.Recovery.Debts}, 0
	}
}

func (p *Payment) notePresentDebt(now Time) {
	p.noteDebt(Debt{Since: now.Real, Requested: p.state.Refund.requested(), Owed: p.state.Owed()})
}

func (p *Payment) noteDebt(debt Debt) {
	recovery := &p.state.Refund.Recovery
	covers := func(other Debt) bool { return other.Requested >= debt.Requested && !other.Since.After(debt.Since) }
	if !slices.ContainsFunc(recovery.Debts, covers) {
		recovery.Debts = append(slices.Clip(recovery.Debts), debt)
	}
}

// debtAt returns how much a console refund that was made at the instant can pay: what had failed by then and is still owed.
// It may come to light after a transfer by hand, which must not take its place.
func (p *Payment) debtAt(instant time.Time) (owed money.KRW) {
	refund := p.state.Refund
	coveredThen := refund.covered()
	for _, transfer := range refund.Settlements.Transfers {
		if transfer.At.After(instant) {
			coveredThen -= transfer.Amount
		}
	}
	for _, debt := range refund.Recovery.Debts {
		if debt.Since.IsZero() || debt.Since.Before(instant) {
			owed = max(owed, min(debt.Requested-coveredThen, refund.requested()-refund.covered()))
		}
	}
	return owed
}

// debtUnchanged reports whether the refund owes just what it did when it first failed, so that an operator can only mean that amount.
// If PortOne has paid a debt since, they may mean that one.
func (p *Payment) debtUnchanged() bool {
	refund := p.state.Refund
	unpaid := slices.DeleteFunc(slices.Clone(refund.Recovery.Debts), func(debt Debt) bool { return debt.Requested <= refund.covered() })
	if len(unpaid) != 1 || unpaid[0].Owed != p.state.Owed() {
		return false
	}
	first := refund.Recovery.Debts[0]
	return refund.Refunded-refund.Console <= first.Requested-first.Owed
}
