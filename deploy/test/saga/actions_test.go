package saga

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	payments "lastcall/payment-backend/sagatest"
)

// action is something that can happen next. One that ends the order or stops all work has a low weight.
type action struct {
	name   string
	weight int
	do     func()
}

func (s *system) actions() []action {
	t, ctx := s.t, s.t.Context()
	return []action{
		{"a worker takes a turn", 10, s.work},
		{"events arrive", 8, s.deliverAll},
		{"a refund in the console", 5, s.refundInConsole},
		{"units are refunded", 4, s.refundUnits},
		{"an operator reads what is owed", 4, s.planTransfer},
		{"an operator settles", 4, s.settle},
		{"an operator says who has paid", 3, s.sayWhoHasPaid},
		{"an operator retries", 1, func() { s.asOperator(s.main.RetryRefund, s.payment.RetryRefund); s.takenOver = false }},
		{"an operator closes an unconfirmed charge", 1, func() { s.accepted(s.payment.CloseUnconfirmed(ctx)) }},

		{"an event reaches main-backend", 3, func() { s.withAny(s.toMain, s.deliverToMain) }},
		{"an event reaches payment-backend", 3, func() { s.withAny(s.toPayment, s.deliverToPayment) }},
		{"waiting events are discarded", 3, s.discardAll},
		{"the link is cut or repaired", 1, func() { s.cut = !s.cut }},
		{"time passes", 2, func() {
			s.shop.pass(rapid.SampledFrom([]time.Duration{time.Minute, 6 * time.Minute, 11 * time.Minute, 5 * time.Hour}).Draw(t, "wait"))
		}},
		{"jobs run", 3, s.runJobs},
		{"reconciliation runs", 1, func() { s.accepted(s.payment.Reconcile(ctx)) }},

		{"the customer checks out", 2, s.checkOut},
		{"the customer pays", 3, s.pay},
		{"a card is declined", 1, func() { s.gateway.Decline() }},
		{"the browser confirms", 1, func() { s.accepted(s.payment.Confirm(ctx)) }},
		{"a webhook arrives", 3, s.receiveWebhook},
		{"a deferred refund ends", 2, s.resolve},
		{"idempotency keys expire", 1, s.gateway.ForgetKeys},
		{"PortOne goes down or comes back", 1, func() { s.gateway.Down = !s.gateway.Down && rapid.Bool().Draw(t, "down") }},
		{"the secret is revoked", 2, func() { s.gateway.RevokeSecret(); s.secretRevoked = true }},
		{"the seller saves the secret", 2, s.saveSecret},

		{"the seller accepts", 1, func() { s.accepted(s.main.Accept(ctx)) }},
		{"the customer collects", 1, func() { s.accepted(s.main.Redeem(ctx)) }},
		{"the seller changes the no-show policy", 1, func() { s.main.SetNoShowPolicy(!s.refundsNoShows) }},
		{"someone else buys a unit", 1, func() {
			if s.accepted(s.main.SellElsewhere()) {
				s.soldElsewhere++
			}
		}},
		{"someone joins the waiting list", 2, func() { s.someoneWaits = s.main.WaitElsewhere() || s.someoneWaits }},
		{"their turn is paid", 1, func() {
			if s.main.ServeElsewhere() {
				s.someoneWaits, s.soldElsewhere = false, s.soldElsewhere+1
			}
		}},
		{"a till counts", 1, s.count},
		{"the order is given up", 1, s.giveUp},
		{"an amount is refunded", 3, s.refundAmount},
		{"the product is recalled", 1, s.recall},
		{"the customer complains", 2, s.complain},
		{"the complaint goes on", 3, s.followComplaint},
	}
}

// chooseActions leaves some actions out of the run. With all of them, nearly every run soon refunds the whole charge, which hides wrong amounts.
func (s *system) chooseActions() {
	for _, a := range s.actions() {
		if a.weight >= 6 || rapid.Bool().Draw(s.t, a.name) || rapid.Bool().Draw(s.t, a.name) && a.weight > 1 {
			s.possible = append(s.possible, weighted([]action{a})...)
		}
	}
}

// weighted has each action as often as its weight says.
func weighted(actions []action) (all []action) {
	for _, a := range actions {
		all = append(all, slices.Repeat([]action{a}, a.weight)...)
	}
	return all
}

func drawAction(t *rapid.T, possible []action) action {
	return possible[spread(t, "action", len(possible))]
}

// spread draws a number below the limit. rapid favours small numbers, and the stride spreads them over all.
func spread(t *rapid.T, label string, limit int) int {
	const stride = 101
	return rapid.IntRange(0, 1<<16).Draw(t, label) * stride % limit
}

// step does one action, drawn by weight.
func (s *system) step() {
	next := drawAction(s.t, s.possible)
	s.t.Log(next.name)
	next.do()
	s.follow()
}

func (s *system) withAny(events []*event, do func(*event)) {
	if len(events) > 0 {
		do(events[len(events)-1-rapid.IntRange(0, len(events)-1).Draw(s.t, "age")])
	}
}

func (s *system) runJobs() {
	s.accepted(s.main.RunJobs(s.t.Context()))
	s.accepted(s.payment.RunJobs(s.t.Context()))
	s.follow()
}

func (s *system) checkOut() {
	if !s.accepted(s.payment.CheckOut(s.t.Context())) {
		return
	}
	if !s.windowOpen {
		s.windowOpen, s.onMarketplace = true, s.shop.sellsOnTheMarketplace
	}
	require.Equal(s.t, s.onMarketplace, s.gateway.OnMarketplace(), "a payment stays with the account of its first checkout")
}

func (s *system) pay() {
	if !s.windowOpen || s.charged > 0 {
		return
	}
	amount, taxFree := total, int64(0)
	switch rapid.IntRange(0, 9).Draw(s.t, "tampering") {
	case 8:
		amount -= 10
	case 9:
		taxFree = 1000
	}
	s.gateway.Pay(amount, taxFree)
	s.charged = amount
}

func (s *system) receiveWebhook() {
	s.accepted(s.payment.ReceiveWebhook(s.t.Context()))
	s.heardOfCharge = s.heardOfCharge || s.charged > 0
}

func (s *system) saveSecret() {
	s.secretRevoked = !s.accepted(s.payment.SaveSecret(s.t.Context())) && s.secretRevoked
}

// work lets anything else happen while one of PortOne's answers is on its way, another worker's turn included.
func (s *system) work() {
	s.gateway.Behaviour = rapid.SampledFrom([]payments.Behaviour{
		payments.RefusesForGood, payments.Refunds, payments.ProviderRefuses, payments.Defers, payments.LosesReply, payments.LosesRequest,
	}).Draw(s.t, "gateway")
	calls, idle := rapid.IntRange(0, 5).Draw(s.t, "interrupted at call"), func() {}
	s.gateway.InFlight = func() {
		if calls--; calls == 0 {
			s.gateway.InFlight = idle
			s.step()
		}
	}
	s.accepted(s.payment.Work(s.t.Context()))
	s.gateway.InFlight = idle
}

func (s *system) resolve() {
	succeeds := rapid.Bool().Draw(s.t, "succeeds")
	s.gateway.Resolve(succeeds)
	if succeeds {
		s.paidTwice += s.racing
	}
	s.racing = 0
	s.notePaidTwice(s.gateway.RefundedByLastcall())
}

func (s *system) refundInConsole() {
	amount := rapid.SampledFrom([]int64{1000, unitPrice, 500, 1000, 3000, 8000, 1000, total}).Draw(s.t, "amount")
	s.story.refundInConsole(s.gateway.RefundInConsole(amount), s.gateway.RefundedByLastcall(), s.gateway.UnderWay())
	s.endTakeOverIfPaid()
}

// endTakeOverIfPaid lets Lastcall send the next refund, once the one that an operator took over has been paid.
func (s *system) endTakeOverIfPaid() {
	s.takenOver = s.takenOver && s.paidForRequests(s.gateway.RefundedByLastcall()) < s.received
}

func (s *system) refundUnits() {
	s.runMainJobs()
	units, bySeller := rapid.SampledFrom([]int{1, 1, 1, 1, 1, 1, 1, 2, 0}).Draw(s.t, "units"), rapid.Bool().Draw(s.t, "by the seller")
	refund, uncollected := s.main.RefundAsOperator, s.main.Order().Status.Uncollected()
	if bySeller {
		refund = s.main.RefundAsSeller
	}
	if !s.accepted(refund(s.t.Context(), units)) {
		return
	}
	s.refundedUnits, s.needsOperator = s.refundedUnits+units, s.needsOperator && !bySeller
	s.wholeOrder = s.wholeOrder || units == 0 && s.main.Order().Status != "held" && s.main.Order().Status != "lapsed"
	if uncollected {
		s.unitsGone += units
		if bySeller && s.main.Order().Status == "cancelled" {
			s.unitsGone = ordered
		}
	}
}

// runMainJobs applies the deadlines that have passed, so that what follows is known to be the person's doing.
func (s *system) runMainJobs() {
	s.accepted(s.main.RunJobs(s.t.Context()))
	s.follow()
}

func (s *system) giveUp() {
	s.runMainJobs()
	ctx, uncollected := s.t.Context(), s.main.Order().Status.Uncollected()
	switch how := rapid.SampledFrom([]string{"customer", "seller", "seller restocks", "store closes"}).Draw(s.t, "how"); how {
	case "customer":
		s.wholeOrder = s.accepted(s.main.CancelAsCustomer(ctx)) || s.wholeOrder
	case "store closes":
		s.accepted(s.main.CloseEarly())
	default:
		if s.accepted(s.main.CancelAsSeller(ctx, how == "seller restocks")) && uncollected {
			if s.wholeOrder, s.needsOperator = true, false; how == "seller" {
				s.unitsGone = ordered
			}
		}
	}
}

// planTransfer is an operator who sees a failed refund and goes to the bank, with or without taking it over.
func (s *system) planTransfer() {
	if s.planned > 0 || s.payment.Refund().Status != "failed" {
		return
	}
	if rapid.Bool().Draw(s.t, "takes it over") {
		if s.takenOver = s.asOperator(s.main.TakeOverRefund, s.payment.TakeOverRefund); !s.takenOver {
			return
		}
		s.endTakeOverIfPaid()
	}
	s.planned = int64(s.payment.Refund().Owed)
}

// settle is that operator coming back, any time later. The money has gone, so a refusal is met with the amount, and then with force.
func (s *system) settle() {
	if s.planned == 0 {
		return
	}
	amount, whole := s.planned, rapid.Bool().Draw(s.t, "all of it")
	if !whole {
		amount = min(amount, 3000)
	}
	s.planned = 0
	s.transfer(amount, whole)
}

func (s *system) transfer(amount int64, whole bool) {
	s.transfers++
	key := strconv.Itoa(s.transfers)
	recorded := whole && s.noteTransfer(nil, key, false) || s.noteTransfer(&amount, key, false) || s.noteTransfer(&amount, key, true)
	require.True(s.t, recorded, "a transfer that was made can be recorded")
	s.noteTransfer(&amount, key, false)

	s.transferred += amount
	s.notePaidTwice(s.gateway.RefundedByLastcall())
	s.endTakeOverIfPaid()
	require.Equal(s.t, s.transferred, int64(s.payment.Refund().SettledOutside), "what is booked is what was transferred")
}

// sayWhoHasPaid is refused while main-backend has not heard of the transfers.
func (s *system) sayWhoHasPaid() {
	byStore := rapid.SampledFrom([]int64{s.transferred, s.transferred / 3, 0}).Draw(s.t, "paid by the store")
	if s.accepted(s.main.SetPaidByStore(s.t.Context(), byStore)) {
		s.transferredByStore = byStore
	}
}

func (s *system) noteTransfer(amount *int64, key string, force bool) bool {
	return s.asOperator(
		func(ctx context.Context) error { return s.main.SettleRefund(ctx, amount, key, force) },
		func(ctx context.Context) ([]byte, error) { return s.payment.SettleRefund(ctx, amount, key, force) })
}

// asOperator acts at either service.
func (s *system) asOperator(atMain func(context.Context) error, atPayment func(context.Context) ([]byte, error)) bool {
	if rapid.Bool().Draw(s.t, "at main-backend") {
		return s.accepted(atMain(s.t.Context()))
	}
	_, err := atPayment(s.t.Context())
	return s.accepted(err)
}

func (s *system) count() {
	left := rapid.IntRange(0, offered).Draw(s.t, "left")
	today, err := s.main.Count(s.t.Context(), left)
	require.NoError(s.t, err, "a count is never refused")
	if today && !s.recalled {
		s.addedByTill += left - s.onSale()
	}
}
