// Package saga runs both services' use cases against each other, for one order and for one store, and holds the result to what people did.
package saga

import (
	"flag"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	payments "lastcall/payment-backend/sagatest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "20260309") // The command line overrides these.
	_ = flag.Set("rapid.checks", "2000")
	_ = flag.Set("rapid.steps", "50")
	os.Exit(m.Run())
}

func TestTheCustomerGetsBackExactlyWhatIsDueInAnyOrderOfEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := newSystem(newShop(t))
		s.open()
		t.Repeat(map[string]func(*rapid.T){"step": func(*rapid.T) { s.step() }, "": func(*rapid.T) { s.check(); s.shop.checkBooks() }})
		s.end()
		s.shop.checkAgainstPortOne()
	})
}

// open mostly pays at once. Most random walks would give the order up first, and never see a sale.
func (s *system) open() {
	s.checkOut()
	if rapid.IntRange(0, 3).Draw(s.t, "opening") < 3 {
		s.pay()
		s.receiveWebhook()
		if rapid.Bool().Draw(s.t, "accepted at once") {
			s.accepted(s.main.Accept(s.t.Context()))
		}
		s.follow()
	}
}

// end heals everything, and lets people finish what waits for them.
func (s *system) end() {
	s.runMainJobs()
	s.decide("rejected", 0, false)
	s.follow()
	s.settle()
	s.cut, s.gateway.Down, s.gateway.Behaviour = false, false, payments.Refunds
	s.resolve()
	if rapid.Bool().Draw(s.t, "the last news is lost") {
		s.receiveWebhook()
		s.discardAll()
	}
	if s.secretRevoked && s.heardOfCharge {
		s.finish(s.payByHand)
		require.GreaterOrEqual(s.t, s.paidBack(), s.due(), "without a secret, operators can still make the customer whole")
	}
	s.saveSecret()
	s.finish(func() { s.asOperator(s.main.RetryRefund, s.payment.RetryRefund) })
	s.checkEnd()
}

// finish lets the day end, and has operators deal with each refund that main-backend lists as failed.
func (s *system) finish(dealWithFailure func()) {
	s.shop.pass(day)
	s.takenOver = false
	for range 6 {
		s.shop.pass(11 * time.Minute)
		s.accepted(s.payment.Reconcile(s.t.Context()))
		s.runJobs()
		if s.payment.ListsUnconfirmedCharge() {
			require.True(s.t, s.main.Order().PaymentUnconfirmed() || s.main.Order().Charged > 0, "the customer is told")
			require.NoError(s.t, s.payment.CloseUnconfirmed(s.t.Context()))
			s.follow()
		}
		s.deliverAll()
		s.accepted(s.payment.Work(s.t.Context()))
		s.deliverAll()
		if s.main.Order().Refund.Status() == "failed" {
			dealWithFailure()
		}
		s.follow()
		s.check()
	}
}

func (s *system) payByHand() {
	if owed := s.payment.Refund().Owed; owed > 0 {
		s.transfer(int64(owed), false)
	}
}

// follow notes what the customer sees become of the order, and which requests were made meanwhile.
func (s *system) follow() {
	order := s.main.Order()
	for _, change := range order.Timeline {
		if change.Event == "cancelled" && change.Reason == "store_found_closed" {
			s.unitsGone = ordered
		}
	}
	switch {
	case order.Status == "no_show":
		s.wholeOrder = s.wholeOrder || s.refundsNoShows
	case order.Status == "cancelled" && !s.wholeOrder:
		for _, change := range order.Timeline {
			if change.Event == "cancelled" && slices.Contains([]string{"console", "seller_refunded", "operator_refunded", "settled_outside"}, string(change.Reason)) {
				require.GreaterOrEqual(s.t, s.due()+s.paidTwice, s.charged, "refunds cancel an order only when nothing is left of it")
			}
		}
		s.wholeOrder = true
	}
	for ; s.requestsNoted < len(s.toPayment); s.requestsNoted++ {
		s.toPayment[s.requestsNoted].asked = s.asked()
	}
}

func (s *system) paidBack() int64 {
	return s.gateway.RefundedByLastcall() + s.gateway.RefundedInConsole() + s.transferred
}

// checkRefund runs when PortOne accepts one of Lastcall's refunds.
func (s *system) checkRefund() {
	sent := s.gateway.RefundedByLastcall() + s.gateway.UnderWay()
	s.sentTooMuch = s.sentTooMuch || s.takenOver || s.paidForRequests(sent) > s.received || s.paidBack()+s.gateway.UnderWay() > s.charged
}

// check requires what holds after every step.
func (s *system) check() {
	t, order, stock := s.t, s.main.Order(), s.main.Stock()
	require.False(t, s.sentTooMuch, "Lastcall sent what was not owed, or what an operator had taken over")
	require.LessOrEqual(t, int64(order.Refund.Refunded+order.Refund.SettledOutside), s.paidBack(), "the order shows money that has not come")
	if order.Status.Sold() {
		require.Equal(t, total, s.charged, "a sale without its charge")
	}

	onSale := s.onSale()
	require.GreaterOrEqual(t, onSale, 0, "a unit was sold twice")
	if s.recalled {
		onSale = 0
	}
	if s.someoneWaits && onSale > 0 {
		onSale--
	}
	require.True(t, order.Disputed() || !s.needsOperator, "a complaint has closed by itself")
	require.Equal(t, onSale, stock.Available(), "the units on sale are those that exist and are nobody's")
}

func (s *system) onSale() int {
	units := offered + s.addedByTill - s.soldElsewhere
	switch status := s.main.Order().Status; {
	case status == "held" || status.Sold():
		units -= ordered
	case status == "cancelled":
		units -= s.unitsGone
	}
	return units
}

func (s *system) checkEnd() {
	t, order, paidBack := s.t, s.main.Order(), s.paidBack()
	require.False(t, order.Status.Open() || order.Disputed())
	if back := min(paidBack, s.charged); s.paidTwice == 0 {
		require.Equal(t, s.due(), back, "what came back")
	} else { // A later refund may use up what people paid twice, if Lastcall has not seen that yet.
		require.GreaterOrEqual(t, back, s.due(), "what came back")
		require.LessOrEqual(t, back, s.due()+s.paidTwice, "what came back")
	}
	require.Equal(t, paidBack, int64(order.Refund.Refunded+order.Refund.SettledOutside), "the order shows all of it")
	require.Equal(t, paidBack > s.charged, s.main.AlertedOfOverpayment())
	require.Equal(t, max(0, s.charged-paidBack), s.main.Takings(), "what the shop keeps")
	require.Contains(t, []string{"none", "completed"}, string(order.Refund.Status()))
	require.EqualValues(t, order.Refund.Status(), s.payment.Refund().Status)
	require.False(t, order.PaymentUnconfirmed())
}
