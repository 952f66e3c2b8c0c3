// Package sagatest offers main-backend's half of the saga to the property test that joins both services' state machines.
// No service links it.
package sagatest

import (
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/fixture"
)

// Units is both the size of the order and all that is on offer.
const Units = 3

// Charge is what payment.captured reports.
type Charge = order.Charge

// Totals are what every refund event reports.
type Totals = order.Totals

// Failure is what payment.refund.failed adds.
type Failure = order.Failure

// Order is one order, with the offer, the ledger and the outbox that its effects go to.
type Order struct {
	// Requests has every refund request so far.
	Requests []order.Refund

	in    order.Situation
	order *order.Order
	offer stock.Offer
	// rivals are the units that other customers have bought.
	rivals int
	ledger map[ledger.Kind]int64
}

// Place holds the units, at a store with any policy.
func Place(t *rapid.T, unitPrice int64) *Order {
	o := &Order{in: fixture.Situation(), offer: fixture.Offer(unitPrice, Units), ledger: map[ledger.Kind]int64{}}
	o.in.Trading.Policy = store.Policy{
		AutoAccept: rapid.Bool().Draw(t, "auto accept"),
		NoShow:     rapid.SampledFrom([]store.NoShowPolicy{store.KeepOnNoShow, store.RefundOnNoShow}).Draw(t, "no-show policy"),
	}
	o.order, o.offer.Held = fixture.Held(t, o.in, Units, o.offer), Units
	return o
}

// State is the order as it is stored.
func (o *Order) State() order.State { return o.order.State() }

// Takings are the ledger's sales less its refunds.
func (o *Order) Takings() int64 { return o.ledger[ledger.Sale] - o.ledger[ledger.Refund] }

// Actions are what customers, sellers and time can do.
func (o *Order) Actions() map[string]func(*rapid.T) {
	decision := func(decide func(*rapid.T) error) func(*rapid.T) {
		return func(t *rapid.T) { o.change(func() error { return decide(t) }) }
	}
	return map[string]func(*rapid.T){
		"time passes": func(t *rapid.T) {
			o.Wait(rapid.SampledFrom([]time.Duration{time.Minute, 6 * time.Minute, 5 * time.Hour}).Draw(t, "wait"))
		},
		"the store closes early": func(t *rapid.T) {
			if rapid.IntRange(0, 4).Draw(t, "rarely") == 4 {
				o.in.Trading.ClosedEarlyAt = o.in.Now
			}
		},
		"someone else buys a unit": func(*rapid.T) {
			if o.offer.Available() > 0 {
				o.offer.Sold++
				o.rivals++
			}
		},
		"a card is declined":   func(*rapid.T) { o.do(func() { o.order.Lapse(o.State().Checkouts, order.PaymentDeclined, o.in) }) },
		"main asks again":      func(*rapid.T) { o.AskAgain() },
		"check out":            decision(func(*rapid.T) error { return o.order.CheckOut(o.supply(), o.in) }),
		"accept":               decision(func(*rapid.T) error { return o.order.Accept("", o.in.Now) }),
		"redeem":               decision(func(*rapid.T) error { return o.order.Redeem(o.in.Now) }),
		"the customer cancels": decision(func(*rapid.T) error { return o.order.CancelByCustomer("", o.in.Now) }),
		"the seller cancels": decision(func(t *rapid.T) error {
			return o.order.CancelBySeller("", rapid.Bool().Draw(t, "restock"), o.in.Now)
		}),
		"the seller refunds a unit": decision(func(t *rapid.T) error {
			return o.order.RefundUnits(new(fixture.Basket(t, 1, o.offer)), order.BySeller, "", o.in.Now)
		}),
	}
}

// Wait moves the clock and runs the jobs.
func (o *Order) Wait(length time.Duration) {
	o.in.Now = o.in.Now.Add(length)
	o.do(func() {})
}

// AskAgain repeats the request of a pending refund.
func (o *Order) AskAgain() { o.do(func() { o.order.RemindOfRefund(o.in.Now, o.in.Now) }) }

// Retry is main-backend's part in an operator's retry or settlement.
func (o *Order) Retry() { o.do(func() { o.order.RetryRefund(o.in.Now) }) }

// Captured handles payment.captured.
func (o *Order) Captured(charge Charge) { o.do(func() { o.order.Capture(charge, o.supply(), o.in) }) }

// RefundCompleted handles payment.refund.completed.
func (o *Order) RefundCompleted(totals Totals) {
	o.do(func() { o.order.RecordTotals(totals, o.in.Now) })
}

// RefundFailed handles payment.refund.failed.
func (o *Order) RefundFailed(totals Totals, requested int64, failure Failure) {
	o.do(func() {
		o.order.RecordTotals(totals, o.in.Now)
		o.order.RecordFailure(requested, failure, o.in.Now)
	})
}

// Check requires what holds after every step.
func (o *Order) Check(t *rapid.T) {
	s, held, sold := o.State(), 0, o.rivals
	if s.Status == order.Held {
		held = Units
	} else if s.Status.Sold() {
		sold += Units
	}
	require.Equal(t, [2]int{held, sold}, [2]int{o.offer.Held, o.offer.Sold}, "held and sold")
	require.LessOrEqual(t, held+sold, o.offer.Quantity)
	require.Equal(t, s.Status.Open(), !s.DueAt().IsZero(), "exactly the open orders have a deadline")
}

func (o *Order) supply() order.Supply { return order.Supply{Offers: []stock.Offer{o.offer}} }

func (o *Order) do(step func()) {
	o.change(func() error {
		step()
		return nil
	})
}

// change does what the order desk does: catch up, decide, and keep nothing of a decision that is refused.
func (o *Order) change(decide func() error) {
	o.order.CatchUp(o.in)
	o.store()
	before := o.State()
	if decide() != nil {
		o.order = order.Restore(before)
	}
	o.store()
}

func (o *Order) store() {
	effects, _ := o.order.Flush()
	for _, move := range effects.Moves {
		o.offer.Quantity += move.Quantity
		o.offer.Held += move.Held
		o.offer.Sold += move.Sold
	}
	for _, entry := range effects.Ledger {
		o.ledger[entry.Kind] += entry.Amount
	}
	if effects.RequestsRefund {
		o.Requests = append(o.Requests, o.State().Refund)
	}
}
