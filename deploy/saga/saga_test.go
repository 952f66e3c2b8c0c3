// Package saga runs both services' state machines against each other, without a deduplicator between them.
package saga

import (
	"flag"
	"maps"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	orders "lastcall/main-backend/sagatest"
	payments "lastcall/payment-backend/sagatest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "20260309") // The command line overrides these.
	_ = flag.Set("rapid.checks", "1000")
	_ = flag.Set("rapid.steps", "80")
	os.Exit(m.Run())
}

// topic delivers its messages in any order and any number of times, and in the end each at least once.
type topic struct {
	length    func() int
	handle    func(int)
	delivered map[int]bool
}

func (c *topic) deliver(i int) {
	c.delivered[i] = true
	c.handle(i)
}

func (c *topic) deliverAny(t *rapid.T) {
	if c.length() > 0 {
		c.deliver(c.length() - 1 - rapid.IntRange(0, c.length()-1).Draw(t, "age"))
	}
}

func (c *topic) drain() {
	for i := c.length() - 1; i >= 0; i-- {
		if !c.delivered[i] {
			c.deliver(i)
		}
	}
}

type system struct {
	order             *orders.Order
	payment           *payments.Payment
	toMain, toPayment topic
}

func newSystem(t *rapid.T) *system {
	s := &system{order: orders.Place(t, payments.UnitPrice), payment: payments.Open()}
	s.toMain = topic{length: func() int { return len(s.payment.Events) }, handle: s.tellMain, delivered: map[int]bool{}}
	s.toPayment = topic{length: func() int { return len(s.order.Requests) }, handle: s.tellPayment, delivered: map[int]bool{}}
	// Most random walks would cancel the order first, and never see a sale.
	if rapid.Bool().Draw(t, "paid at once") {
		s.payment.Pay(t)
		s.payment.Reconcile()
		s.toMain.drain()
	}
	return s
}

func (s *system) tellPayment(i int) {
	request := s.order.Requests[i]
	s.payment.RefundRequested(request.Total, string(request.Reason))
}

func (s *system) tellMain(i int) {
	event := s.payment.Events[i]
	charge, refund := event.State.Charge, event.State.Refund
	totals := orders.Totals{Charged: charge.Amount, Refunded: refund.Refunded, SettledOutside: refund.SettledOutside}
	switch event.Kind {
	case payments.Captured:
		s.order.Captured(orders.Charge{Charged: charge.Amount, Currency: charge.Currency, Refunded: refund.Refunded, Mismatch: charge.Mismatch})
	case payments.RefundCompleted:
		s.order.RefundCompleted(totals)
	case payments.RefundFailed:
		s.order.RefundFailed(totals, refund.Total, orders.Failure{Kind: string(refund.Failure.Kind)})
	}
}

// intervene acts only on what operators can see: a refund that the order lists as failed.
func (s *system) intervene(tellPayment func() error) {
	if s.order.State().Refund.Status() == "failed" && tellPayment() == nil {
		s.order.Retry()
	}
}

func (s *system) actions() map[string]func(*rapid.T) {
	actions := map[string]func(*rapid.T){
		"an event reaches main":    s.toMain.deliverAny,
		"an event reaches payment": s.toPayment.deliverAny,
		"an operator retries":      func(*rapid.T) { s.intervene(s.payment.Retry) },
		"an operator settles":      func(*rapid.T) { s.intervene(s.payment.Settle) },
		"":                         s.check,
	}
	maps.Copy(actions, s.order.Actions())
	maps.Copy(actions, s.payment.Actions())
	return actions
}

func (s *system) check(t *rapid.T) {
	s.order.Check(t)
	order, payment, gateway := s.order.State(), s.payment.State(), s.payment.Gateway
	var asked int64
	for _, request := range s.order.Requests {
		asked = max(asked, request.Total)
	}
	sent := gateway.Refunded - gateway.ByHand + gateway.UnderWay + payment.Refund.SettledOutside
	require.LessOrEqual(t, sent, asked, "more was paid back than was asked for")
	require.LessOrEqual(t, asked, gateway.Charged)
	require.LessOrEqual(t, order.Refund.Refunded, payment.Refund.Refunded)
	require.LessOrEqual(t, payment.Refund.Refunded, gateway.Refunded)
	if order.Status.Sold() {
		require.Equal(t, order.Total, gateway.Charged, "a sale without its charge")
	}
}

// finish lets the day end and every part do its job.
func (s *system) finish(t *rapid.T) {
	s.order.Wait(24 * time.Hour)
	s.payment.Gateway.Resolve(rapid.Bool().Draw(t, "the last deferred refund succeeds"))
	for range 5 {
		s.payment.Reconcile()
		s.toMain.drain()
		s.intervene(s.payment.Retry)
		s.order.AskAgain()
		s.toPayment.drain()
		s.payment.Work()
		s.check(t)
	}
	s.toMain.drain()
}

func TestEveryWonIsHonouredOrRefundedOnceInAnyOrderOfEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newSystem(t)
		t.Repeat(s.actions())
		s.finish(t)

		order, payment, gateway := s.order.State(), s.payment.State(), s.payment.Gateway
		paidBack := gateway.Refunded + payment.Refund.SettledOutside
		require.False(t, order.Status.Open())
		require.Equal(t, order.Refund.Total, paidBack, "what the order owes")
		require.Equal(t, gateway.Charged-paidBack, s.order.Takings(), "what the shop keeps")
		require.Contains(t, []string{"none", "completed"}, string(order.Refund.Status()))
		require.EqualValues(t, order.Refund.Status(), payment.RefundStatus())
		if !order.Status.Sold() {
			require.Equal(t, gateway.Charged, paidBack, "a charge that is not honoured goes back")
		}
	})
}
