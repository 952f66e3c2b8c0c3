// Package sagatest offers payment-backend's half of the saga, with a model of PortOne, to the property test
// that joins both services' state machines. No service links it.
package sagatest

import (
	"pgregory.net/rapid"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/fixture"
)

// The cart's unit price, and the kinds of event.
const (
	UnitPrice       = fixture.Unit
	Captured        = payment.Captured
	RefundCompleted = payment.RefundCompleted
	RefundFailed    = payment.RefundFailed
)

// Payment is one payment with an open cart, its outbox, and the gateway's side of it.
type Payment struct {
	// Events has every event so far.
	Events  []payment.Event
	Gateway Gateway

	state payment.State
	// answers are all that the gateway has said, any of which may still be on its way.
	answers []payment.Snapshot
}

// Open returns a payment that nobody has paid yet.
func Open() *Payment {
	return &Payment{state: fixture.Open(), Gateway: Gateway{replies: map[string]payment.Answer{}}}
}

// State is the payment as it is stored.
func (p *Payment) State() payment.State { return p.state }

// Actions are what the buyer, the shop's staff, the gateway and the workers can do.
func (p *Payment) Actions() map[string]func(*rapid.T) {
	outcomes := rapid.SampledFrom([]payment.Outcome{payment.Succeeded, payment.Deferred, payment.RefusedForNow, payment.RefusedForGood})
	return map[string]func(*rapid.T){
		"the buyer pays": p.Pay,
		"a refund in the console": func(t *rapid.T) {
			// Once a person has paid the customer by hand, only they can keep the staff from paying again.
			if p.state.Refund.SettledOutside == 0 {
				p.Gateway.refundByHand(rapid.SampledFrom([]int64{0, 0, 1000, fixture.Total}).Draw(t, "won"))
			}
		},
		"a deferred refund ends":      func(t *rapid.T) { p.Gateway.Resolve(rapid.Bool().Draw(t, "succeeds")) },
		"idempotency keys expire":     func(*rapid.T) { clear(p.Gateway.replies) },
		"the gateway is asked":        func(*rapid.T) { p.answers = append(p.answers, p.Gateway.snapshot()) },
		"a webhook arrives":           func(*rapid.T) { p.Reconcile() },
		"a charge is announced again": func(*rapid.T) { p.change(func(it *payment.Payment) { it.AnnounceAgain(fixture.Now, fixture.Now) }) },
		"an old answer arrives": func(t *rapid.T) {
			if len(p.answers) > 0 {
				p.observe(rapid.SampledFrom(p.answers).Draw(t, "answer"))
			}
		},
		"a worker takes a turn": func(t *rapid.T) { p.turn(outcomes.Draw(t, "outcome"), rapid.Bool().Draw(t, "reply lost")) },
	}
}

// Pay charges the buyer, who sometimes tampers with the amount. A payment id is charged once.
func (p *Payment) Pay(t *rapid.T) {
	if p.Gateway.Charged == 0 {
		p.Gateway.Charged = fixture.Total - rapid.SampledFrom([]int64{0, 0, 0, 0, 10}).Draw(t, "short by")
	}
}

// Reconcile takes in what the gateway says now.
func (p *Payment) Reconcile() { p.observe(p.Gateway.snapshot()) }

// Work is a worker's turn at a gateway that behaves.
func (p *Payment) Work() { p.turn(payment.Succeeded, false) }

// RefundRequested handles order.refund.requested.
func (p *Payment) RefundRequested(total int64, reason string) {
	p.change(func(it *payment.Payment) { it.RequestRefund(total, reason) })
}

// Retry is an operator's retry.
func (p *Payment) Retry() (err error) {
	p.change(func(it *payment.Payment) { err = it.RetryRefund() })
	return err
}

// Settle is an operator's note that a failed refund was paid by hand. The operator has looked at the gateway first.
func (p *Payment) Settle() (err error) {
	p.Reconcile()
	p.change(func(it *payment.Payment) { err = it.SettleRefund("on-call", "") })
	return err
}

func (p *Payment) observe(seen payment.Snapshot) {
	p.change(func(it *payment.Payment) { it.Observe(seen, fixture.Now) })
}

// turn does what the refund sender does.
func (p *Payment) turn(outcome payment.Outcome, replyLost bool) {
	p.Reconcile()
	p.change(func(it *payment.Payment) {
		sent, due := it.PlanRefund(p.Gateway.snapshot())
		if !due {
			return
		}
		if answer := p.Gateway.carryOut(sent, outcome); !replyLost {
			var seen payment.Snapshot
			if answer.IsRefusal() {
				seen = p.Gateway.snapshot()
			}
			it.Observe(seen, fixture.Now)
			it.RecordAnswer(sent, answer, seen)
		}
	})
}

func (p *Payment) change(decide func(*payment.Payment)) {
	it := payment.Restore(p.state)
	decide(it)
	p.state, p.Events = it.State(), append(p.Events, it.Events()...)
}
