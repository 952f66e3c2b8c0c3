package payment

import "fmt"

// maxRefusals is how often a refusal that may be temporary is met before a person is asked.
const maxRefusals = 3

// Instruction is one request to PortOne. It is stored before it is sent, and sent again unchanged until its outcome is known.
type Instruction struct {
	// Number counts the payment's instructions.
	Number int
	Amount int64
	// Balance is what must be left of the charge for PortOne to act. It stops a repeat after the key has expired.
	Balance int64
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
	Refusals int
	// Claim numbers the workers' turns, so that one that was frozen knows that it has been overtaken.
	Claim int64
}

func (s *Sending) forget() {
	s.Instruction, s.Deferred = Instruction{Number: s.Instruction.Number}, false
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
	Outcome Outcome
	Failure Failure
}

// IsRefusal reports whether the payment has to be fetched again before the answer is believed.
func (a Answer) IsRefusal() bool {
	return a.Outcome == RefusedForNow || a.Outcome == RefusedForGood
}

// PlanRefund returns the instruction to send now, if there is one, given a snapshot that has just been observed.
func (p *Payment) PlanRefund(seen Snapshot) (Instruction, bool) {
	sending := &p.state.Refund.Sending
	switch {
	case p.state.RefundStatus() != StatusPending, seen.RefundUnderWay, seen.Refunded < p.state.Refund.Refunded:
		return Instruction{}, false
	case !p.state.Charged():
		p.FailRefund(Failure{Kind: Refused, Detail: "PAYMENT_NOT_PAID"})
		return Instruction{}, false
	case sending.Deferred: // It is no longer under way, and no money has moved.
		p.countRefusal(Answer{Outcome: RefusedForNow, Failure: Failure{Kind: ProviderRefused, Detail: "FAILED"}})
		return Instruction{}, false
	case sending.Instruction.Amount == 0:
		sending.Instruction = Instruction{
			Number:  sending.Instruction.Number + 1,
			Amount:  p.state.Owed(),
			Balance: p.state.Charge.Amount - p.state.Refund.Refunded,
		}
	}
	return sending.Instruction, true
}

// RecordAnswer takes in the reply to an instruction. With a refusal comes a snapshot, taken after it and already observed.
func (p *Payment) RecordAnswer(sent Instruction, answer Answer, seen Snapshot) {
	switch sending := &p.state.Refund.Sending; {
	case answer.Outcome == Succeeded:
		p.raiseRefunded(p.state.Charge.Amount-sent.Balance+sent.Amount, false)
	case sending.Instruction != sent: // The money has moved meanwhile, which explains any refusal.
	case answer.Outcome == Deferred || seen.RefundUnderWay:
		sending.Deferred = true
	default:
		p.countRefusal(answer)
	}
}

// FailRefund hands a pending refund to an operator. It stays owed. An instruction without an answer is named,
// so that nobody pays by hand what PortOne may have paid already.
func (p *Payment) FailRefund(failure Failure) {
	if p.state.RefundStatus() == StatusPending {
		if inDoubt := p.state.Refund.Sending.Instruction.Amount; inDoubt > 0 {
			failure.Detail += fmt.Sprintf("; %d won may have been refunded already: look in PortOne's console", inDoubt)
		}
		p.state.Refund.Failure = failure
		p.record(RefundFailed)
	}
}

// countRefusal drops the instruction, since PortOne would only replay the refusal under its key.
func (p *Payment) countRefusal(answer Answer) {
	sending := &p.state.Refund.Sending
	sending.forget()
	if sending.Refusals++; sending.Refusals >= maxRefusals || answer.Outcome == RefusedForGood {
		p.FailRefund(answer.Failure)
	}
}
