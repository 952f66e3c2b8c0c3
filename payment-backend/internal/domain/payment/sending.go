package payment

import (
	"fmt"
	"slices"

	"lastcall/payment-backend/internal/domain/money"
)

// maxRefusals is how often a refusal that may be temporary is met before a person is asked.
const maxRefusals = 3

// Instruction is one request to PortOne. It is stored before it is sent, and sent again unchanged until its outcome is known.
type Instruction struct {
	// Number counts the payment's instructions.
	Number int
	Amount money.KRW
	// TaxFree is the part of Amount that is exempt from VAT.
	TaxFree money.KRW
	// Balance is what must be left of the charge for PortOne to act. It stops a repeat after the key has expired.
	Balance money.KRW
}

// Key is the instruction's idempotency key.
func (i Instruction) Key(paymentID string) string {
	return fmt.Sprintf("refund-%s-%d-%d-%d", paymentID, i.Number, i.Amount, i.Balance)
}

// Sending is how far the owed amount has got on its way to PortOne.
type Sending struct {
	// Instruction has no amount when none is outstanding.
	Instruction Instruction
	// Deferred is whether PortOne has accepted the instruction and will give its result later.
	Deferred bool
	// CancellationID is the deferred instruction's, if PortOne's answer named it.
	CancellationID string
	Refusals       int
	// Claim numbers the workers' turns, so that one that was frozen knows that it has been overtaken.
	Claim int64
}

// InDoubt is the amount that was sent to PortOne and has no known result.
func (s State) InDoubt() money.KRW { return s.Refund.Sending.Instruction.Amount }

func (s *Sending) forget() {
	s.Instruction, s.Deferred, s.CancellationID = Instruction{Number: s.Instruction.Number}, false, ""
}

// Outcome is what PortOne did with an instruction.
type Outcome int

// The outcomes that PortOne states. An outcome that it did not state is an error instead.
const (
	Succeeded Outcome = iota + 1
	Deferred
	RefusedForNow
	RefusedForGood
)

// Answer is PortOne's reply to an instruction.
type Answer struct {
	Outcome        Outcome
	CancellationID string
	Failure        Failure
}

// IsRefusal reports whether the payment has to be fetched again before the answer is believed.
func (a Answer) IsRefusal() bool {
	return a.Outcome == RefusedForNow || a.Outcome == RefusedForGood
}

// PlanRefund returns the instruction to send now, if there is one, given a snapshot that has just been observed.
func (p *Payment) PlanRefund(seen Snapshot, now Time) (Instruction, bool) {
	sending, balance := &p.state.Refund.Sending, p.state.Charge.Amount-p.state.Refund.Refunded
	switch sent := sending.Instruction; {
	case p.state.RefundStatus() != StatusPending, seen.RefundUnderWay(), seen.Refunded < p.state.Refund.Refunded:
		return Instruction{}, false
	case !p.state.Charged():
		p.FailRefund(Failure{Kind: Refused, Detail: "PAYMENT_NOT_PAID"}, now)
		return Instruction{}, false
	case sending.Deferred && sent.Balance == balance:
		if sending.deferredHasFailed(seen) {
			p.countRefusal(Answer{Outcome: RefusedForNow, Failure: Failure{Kind: ProviderRefused, Detail: "FAILED"}}, now)
		}
		return Instruction{}, false
	case sent.Amount == 0 || sent.Amount > p.state.Owed() || sent.Balance != balance:
		sending.forget()
		sending.Instruction = Instruction{
			Number: sent.Number + 1, Amount: p.state.Owed(), Balance: balance,
			TaxFree: p.state.exemptOfOwed(balance, seen.TaxFree-seen.RefundedTaxFree),
		}
	}
	return sending.Instruction, true
}

// deferredHasFailed is asked when no refund is under way and no money has moved.
func (s Sending) deferredHasFailed(seen Snapshot) bool {
	return s.CancellationID == "" || slices.ContainsFunc(seen.Cancellations, func(c Cancellation) bool {
		return c.ID == s.CancellationID && c.Status == CancellationFailed
	})
}

// RecordAnswer takes in the reply to an instruction. With a refusal comes a snapshot, taken after it and already observed.
func (p *Payment) RecordAnswer(sent Instruction, answer Answer, seen Snapshot, now Time) {
	switch sending := &p.state.Refund.Sending; {
	case answer.Outcome == Succeeded:
		seen.Refunded = p.state.Charge.Amount - sent.Balance + sent.Amount
		seen.Cancellations = append(slices.Clip(seen.Cancellations),
			Cancellation{ID: answer.CancellationID, Status: CancellationSucceeded, Amount: sent.Amount, Ours: true, RequestedAt: now.Real})
		p.Observe(seen, now.Business)
	case sending.Instruction != sent: // The money has moved meanwhile, which explains any refusal.
	case answer.Outcome == Deferred:
		sending.Deferred, sending.CancellationID = true, answer.CancellationID
	case seen.RefundUnderWay():
		sending.Deferred = true
	default:
		p.countRefusal(answer, now)
	}
}

// countRefusal drops the instruction, since PortOne would only replay the refusal under its key.
func (p *Payment) countRefusal(answer Answer, now Time) {
	sending := &p.state.Refund.Sending
	sending.forget()
	if sending.Refusals++; sending.Refusals >= maxRefusals || answer.Outcome == RefusedForGood {
		p.FailRefund(answer.Failure, now)
	}
}
