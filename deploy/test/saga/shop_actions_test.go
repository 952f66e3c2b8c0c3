package saga

import (
	"context"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	orders "lastcall/main-backend/sagatest"
	payments "lastcall/payment-backend/sagatest"
)

const mostOrders = 6

func (s *shop) actions() []action {
	return append(s.interruptions(func() int { return rapid.IntRange(0, 5).Draw(s.t, "which") }), []action{
		{"a new order", 6, s.placeOrder},
		{"something happens to an order", 10, func() { s.withAnOrder((*system).step) }},
		{"a late refund", 3, func() { s.withAnOrder(func(o *system) { o.refundNow(payments.Refunds) }) }},
		{"a late refund fails and is settled by hand", 2, func() {
			s.withAnOrder(func(o *system) { o.refundNow(payments.RefusesForGood); o.planTransfer(); o.settle() })
		}},
		{"days pass", 7, func() {
			s.pass(rapid.SampledFrom([]time.Duration{week, 4 * day, day, 11*time.Hour + 59*time.Minute, 3 * week}).Draw(s.t, "wait"))
			if rapid.IntRange(0, 3).Draw(s.t, "the jobs are late") < 3 {
				s.accepted(s.books.IssueStatements(s.t.Context()))
			}
		}},
		{"a payout is sent, with trouble", 6, func() { s.withTrouble(s.books.SendPayout, 22) }},
		{"a payout is followed, with trouble", 3, func() { s.withTrouble(s.books.FollowPayout, 9) }},
		{"statements are issued, with trouble", 1, func() { s.withTrouble(s.books.IssueStatements, 1) }},
		{"what was paid by hand is paid in the console too", 1, func() {
			for _, p := range s.books.Payouts() {
				if p.Status == "paid_by_hand" {
					s.partners.Release(p.ID())
					s.partners.RunPayouts(true)
				}
			}
		}},
		{"a complaint is made or goes on", 3, func() { s.withAnOrder(func(o *system) { o.followComplaint(); o.follow(); o.complain() }) }},
		{"the commission changes", 2, s.setCommission},
		{"the seller saves a payout account", 1, s.savePayoutAccount},
		{"the seller changes account", 3, s.changeAccount},
	}...)
}

// interruptions can also happen while a payout's job waits for an answer. That is on the job's goroutine, where nothing may be drawn.
func (s *shop) interruptions(pick func() int) []action {
	ctx := s.t.Context()
	inConsole := func(do func(id string)) func() {
		return func() { withOne(s.partners.Transfers(), pick, func(t payments.Transfer) { do(t.ID()) }) }
	}
	return []action{
		{"statements are issued", 1, func() { s.accepted(s.books.IssueStatements(ctx)) }},
		{"a payout is sent", 4, func() { s.accepted(s.books.SendPayout(ctx)) }},
		{"a payout is followed", 3, func() { s.accepted(s.books.FollowPayout(ctx)) }},
		{"an operator refreshes a payout", 1, func() {
			withOne(s.books.Payouts(), pick, func(p orders.Payout) { s.accepted(s.books.RefreshPayout(ctx, p.ID())) })
		}},
		{"an operator pays a payout by hand", 4, func() { withOne(s.books.Payouts(), pick, s.payOutByHand) }},

		{"payouts are run", 3, func() { s.partners.RunPayouts(true) }},
		{"payouts are run, and fail", 3, func() { s.partners.RunPayouts(false) }},
		{"a transfer is withheld", 1, inConsole(s.partners.Withhold)},
		{"a transfer is released", 2, inConsole(s.partners.Release)},
		{"a transfer is deleted", 1, inConsole(s.deleteTransfer)},
		{"the partner service stops or starts", 1, func() { s.partners.Disabled = !s.partners.Disabled && pick()%2 == 1 }},
		{"the business stops or starts trading", 1, func() { s.partners.Closed = !s.partners.Closed && pick()%2 == 1 }},

		{"the store is suspended or released", 2, func() { s.setSuspended(!s.suspended && pick() > 0) }},
		{"the store pays its bill", 2, func() { s.payBill(-int64(s.balance().Carried) / int64(1+pick()%2)) }},
		{"the store pays more than its bill", 1, func() {
			require.False(s.t, s.accepted(s.books.RecordPayment(ctx, 1-int64(s.balance().Carried))), "more than the bill is refused")
		}},
		{"a payment of the store's is taken back", 1, func() { s.reversePayment(pick) }},
	}
}

// withOne counts from the newest.
func withOne[T any](items []T, pick func() int, do func(T)) {
	if len(items) > 0 {
		do(items[len(items)-1-pick()%len(items)])
	}
}

func (s *shop) withAnOrder(do func(*system)) {
	withOne(s.orders, func() int { return rapid.IntRange(0, mostOrders-1).Draw(s.t, "order") }, func(o *system) {
		do(o)
		o.follow()
		o.check()
	})
}

// withTrouble loses one request or answer of a job, kills it at one of its steps, or lets something else happen there.
// Each request, answer and commit is a step.
func (s *shop) withTrouble(job func(context.Context) error, steps int) {
	trouble := rapid.SampledFrom([]string{"lost", "killed", "interrupted"}).Draw(s.t, "trouble")
	stepsLeft, which := spread(s.t, "step", steps)+1, rapid.IntRange(0, 5).Draw(s.t, "which")
	other := drawAction(s.t, weighted(s.interruptions(func() int { return which })))
	s.commit = func() error {
		if stepsLeft--; trouble == "killed" && stepsLeft <= 0 {
			return errLost
		}
		return nil
	}
	s.hop = func() error {
		s.checkReleases()
		if err := s.commit(); err != nil || stepsLeft != 0 {
			return err
		}
		if trouble == "lost" {
			return errLost
		}
		s.hop, s.commit = goesThrough, goesThrough
		s.t.Log("meanwhile,", other.name)
		other.do()
		s.checkReleases()
		return nil
	}
	s.inJob = true
	s.accepted(job(s.t.Context()))
	s.hop, s.commit, s.inJob = goesThrough, goesThrough, false
	clear(s.underWay)
}

// placeOrder waits for the store to open. Most orders are collected at once, or few would leave anything to pay out.
func (s *shop) placeOrder() {
	if s.suspended || len(s.orders) == mostOrders {
		return
	}
	if sinceNoon := s.clock.Now().Sub(orders.Noon) % day; sinceNoon > 8*time.Hour {
		s.pass(day - sinceNoon)
	}
	o := newSystem(s)
	o.open()
	if rapid.IntRange(0, 3).Draw(s.t, "collected at once") < 3 {
		s.accepted(o.main.Accept(s.t.Context()))
		s.accepted(o.main.Redeem(s.t.Context()))
	}
}

func (s *system) refundNow(behaviour payments.Behaviour) {
	s.refundUnits()
	s.follow()
	s.deliverAll()
	s.gateway.Behaviour = behaviour
	s.accepted(s.payment.Work(s.t.Context()))
	s.deliverAll()
}

func (s *shop) setCommission() {
	s.rate = rate{
		basisPoints: rapid.SampledFrom([]int64{733, 1000, 0, 1, 2999, 10_000}).Draw(s.t, "basis points"),
		fixed:       rapid.SampledFrom([]int64{0, 90, 0, 1, 301, 50_000}).Draw(s.t, "fixed fee"),
	}
	s.books.SetCommission(int(s.rate.basisPoints), s.rate.fixed)
}

func (s *shop) savePayoutAccount() { s.accepted(s.payee.SavePayoutAccount(s.t.Context())) }

func (s *shop) changeAccount() {
	if s.accepted(s.payee.Choose(s.t.Context(), !s.sellsOnTheMarketplace)) {
		s.sellsOnTheMarketplace = !s.sellsOnTheMarketplace
	}
}

func (s *shop) setSuspended(suspended bool) {
	s.suspended = suspended
	s.books.SetSuspended(suspended)
	if !suspended {
		return
	}
	for _, o := range s.orders {
		s.accepted(o.main.CloseEarly())
	}
	for _, p := range s.books.Payouts() {
		s.underWay[p.ID()] = s.inJob && p.Status == "sending"
	}
}

// deleteTransfer lets the week be sent again only if Lastcall has not heard of the transfer, and so cannot tell it from a lost request.
func (s *shop) deleteTransfer(id string) {
	s.partners.Delete(id)
	s.deleted = append(s.deleted, id)
	if p := s.payout(id); !p.Transferred {
		delete(s.transferred, string(p.Date()))
	}
}

func (s *shop) payOutByHand(p orders.Payout) {
	if !s.accepted(s.books.PayByHand(s.t.Context(), p.ID(), int64(p.Amount))) {
		return
	}
	require.Zero(s.t, s.paidByHand[p.ID()], "a payout is paid by hand once")
	require.Contains(s.t, []string{"", "failed"}, string(s.transferOf(p.ID()).Status), "what PortOne has paid or may still pay is not paid by hand")
	s.paidByHand[p.ID()] = int64(p.Amount)
}

func (s *shop) payBill(amount int64) {
	if amount > 0 {
		require.NoError(s.t, s.books.RecordPayment(s.t.Context(), amount))
		s.billsPaid += amount
	}
}

func (s *shop) reversePayment(pick func() int) {
	recorded := slices.DeleteFunc(slices.Clone(s.books.Journal()), func(e orders.Entry) bool { return e.Kind != "store_payment" || e.Amount < 0 })
	withOne(recorded, pick, func(e orders.Entry) {
		if s.accepted(s.books.ReversePayment(s.t.Context(), e.Reference, int64(e.Amount))) {
			s.billsPaid -= int64(e.Amount)
		}
	})
	require.GreaterOrEqual(s.t, s.billsPaid, int64(0), "a payment is taken back once")
}
