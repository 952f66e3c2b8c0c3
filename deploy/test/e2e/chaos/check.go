package chaos

import (
	"fmt"
	"slices"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
)

// Violation is one broken promise.
type Violation struct {
	Rule, Detail string
}

type checker struct {
	told  testimony
	final outcome
	found []Violation
}

func check(told testimony, final outcome) []Violation {
	c := checker{told: told, final: final}
	c.checkOrders(c.checkPrice, c.checkAnswers, c.checkMoney, c.checkNotices, c.checkAfterSale)
	c.checkStock()
	c.checkStockOverTime()
	c.checkCandles()
	c.checkSettlements()
	c.checkMessages()
	for _, id := range final.unverified {
		c.require(false, "payment_unverified", "payment %s", id)
	}
	return c.found
}

// isAbandonedHold reports whether the order is for just that basket, and has given its units back.
func isAbandonedHold(order api.Order, basket []api.Line) bool {
	return isAsAsked(order, basket) && (order.Status == api.Lapsed || order.Status == api.Cancelled)
}

func isAsAsked(order api.Order, basket []api.Line) bool {
	return slices.EqualFunc(basket, order.Lines, func(asked api.Line, placed mainapi.OrderLine) bool {
		return placed.ProductID == asked.ProductID && placed.Quantity == asked.Quantity && placed.UnitPrice == breadPrice
	})
}

// checkOrders matches the orders with their tales, and puts each pair to the checks.
func (c *checker) checkOrders(checks ...func(*tale, api.Order)) {
	known := map[string]bool{}
	for _, t := range c.told.tales {
		known[t.placed.ID], known[t.placed.PaymentID] = true, true
		order, exists := c.final.orders[t.placed.ID]
		c.require(exists, "order_lost", "order %s", t.placed.ID)
		if exists {
			for _, check := range checks {
				check(t, order)
			}
		}
	}
	overtaken := slices.Clone(c.told.overtaken)
	for id, order := range c.final.orders {
		if known[id] {
			continue
		}
		i := slices.IndexFunc(overtaken, func(basket []api.Line) bool { return isAbandonedHold(order, basket) })
		if c.require(i >= 0, "order_nobody_placed", "order %s", id); i >= 0 {
			overtaken = slices.Delete(overtaken, i, i+1)
		}
	}
	for id, books := range c.final.books {
		c.require(known[id] || books.Charged == 0, "charge_without_order", "%+v", books)
	}
}

func (c *checker) checkMessages() {
	for _, what := range c.final.stuck {
		c.require(false, "message_stuck", "%s", what)
	}
	for _, letter := range c.final.deadLetters {
		c.require(false, "message_stuck", "%s of %s is a dead letter: %s", letter.Topic, letter.Key, letter.Reason)
	}
}

func (c *checker) require(holds bool, rule, format string, args ...any) {
	if !holds {
		c.found = append(c.found, Violation{Rule: rule, Detail: fmt.Sprintf(format, args...)})
	}
}

func sold(status api.OrderStatus) bool {
	return status == api.Paid || status == api.Accepted || status == api.Completed || status == api.NoShow
}

// laterStatuses is what an order may end as, by what it was once said to be.
var laterStatuses = map[api.OrderStatus][]api.OrderStatus{
	api.Paid:      {api.Paid, api.Accepted, api.Completed, api.Cancelled, api.NoShow},
	api.Accepted:  {api.Accepted, api.Completed, api.Cancelled, api.NoShow},
	api.NoShow:    {api.NoShow},
	api.Completed: {api.Completed},
	api.Cancelled: {api.Cancelled},
}

func (c *checker) checkAnswers(t *tale, order api.Order) {
	const story = "order %s was said to be %v, and is %s"
	closing, closed := c.told.closings[t.on(order.StoreID)]
	dayOver := t.placed.BusinessDate < c.told.today
	neverAccepted := dayOver && !slices.Contains(t.heard, api.Accepted)
	for _, status := range t.heard {
		c.require(slices.Contains(laterStatuses[status], order.Status), "answer_taken_back", story, order.ID, t.heard, order.Status)
	}
	c.require(order.Status != api.Held, "hold_never_lapsed", story, order.ID, t.heard, order.Status)
	c.require(order.Status != api.Cancelled || !slices.ContainsFunc(t.heard, sold) || t.cancelled || closed || neverAccepted,
		"cancelled_for_no_reason", story, order.ID, t.heard, order.Status)
	c.require(order.Status != api.Completed || slices.Contains(t.heard, api.Completed), "collected_by_nobody", story, order.ID, t.heard, order.Status)
	c.require(!closed || order.Status == api.Cancelled || order.Status == api.Completed, "open_after_closing", story, order.ID, t.heard, order.Status)
	c.require(!dayOver || order.Status != api.Paid && order.Status != api.Accepted, "open_after_its_day", story, order.ID, t.heard, order.Status)
	c.require(order.Status != api.NoShow || dayOver && t.acceptAsked, "no_show_for_no_reason", story, order.ID, t.heard, order.Status)
	c.require(len(t.handOvers) <= 1, "collected_twice", "order %s", order.ID)
	c.require(!closed || !slices.ContainsFunc(t.handOvers, closing.confirmedAt.Before), "collected_after_closing", "order %s", order.ID)
}

// checkPrice lets the other rules start from the order as it was placed.
func (c *checker) checkPrice(t *tale, order api.Order) {
	var total int64
	for _, line := range t.asked {
		total += breadPrice * int64(line.Quantity)
	}
	c.require(isAsAsked(t.placed, t.asked) && t.placed.Total == total, "order_differs_from_request", "order %s was for %+v, and has %+v for %d won", order.ID, t.asked, t.placed.Lines, t.placed.Total)
	c.require(order.Total == t.placed.Total, "price_changed", "order %s was placed for %d won, and costs %d", order.ID, t.placed.Total, order.Total)
}

func (c *checker) checkMoney(t *tale, order api.Order) {
	const story = "order %s is %s for %d won with refund %+v; the gateway has %+v"
	books := c.final.books[order.PaymentID]
	facts := []any{order.ID, order.Status, order.Total, order.Refund, books}
	c.require(books.Charged == t.charged, "charge_differs_from_payment", story, facts...)
	c.require(!sold(order.Status) || books.Charged == order.Total, "sale_without_charge", story, facts...)
	due, cameBack := t.charged-t.kept(order.Status), t.money.CameBack(books.Refunded)
	c.require(cameBack >= due, "refund_missing", story, facts...)
	c.require(cameBack <= due, "refunded_too_much", story, facts...)
	var shown api.Refund
	if cameBack > 0 {
		shown = api.Refund{Status: api.RefundCompleted, Amount: cameBack, Refunded: cameBack, SettledOutside: t.money.ByHand()}
	}
	c.require(order.Refund == shown, "refund_shown_wrongly", story, facts...)
}

// checkNotices looks for a message that took effect twice, or not at all.
func (c *checker) checkNotices(t *tale, order api.Order) {
	refunds := c.final.books[order.PaymentID].RefundCount + oneIf(t.money.ByHand() > 0)
	c.noticesBetween(t, order, "order_paid", oneIf(sold(order.Status) || slices.ContainsFunc(t.heard, sold)), oneIf(t.charged > 0))
	c.noticesBetween(t, order, "order_cancelled", oneIf(order.Status == api.Cancelled), oneIf(order.Status == api.Cancelled))
	c.noticesBetween(t, order, "refund_completed", min(1, refunds), refunds)
}

func (c *checker) noticesBetween(t *tale, order api.Order, kind string, least, most int) {
	if t.withdrawn {
		return
	}
	got := c.final.notices[notice{order.ID, kind}]
	c.require(got >= least, "notice_lost", "order %s has no %s", order.ID, kind)
	c.require(got <= most, "notice_repeated", "order %s has %d of %s", order.ID, got, kind)
}

func oneIf(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (c *checker) checkSettlements() {
	kept := map[string]int64{}
	for _, order := range c.final.orders {
		books := c.final.books[order.PaymentID]
		kept[order.StoreID] += books.Charged - books.Refunded
	}
	for _, t := range c.told.tales {
		kept[t.placed.StoreID] -= t.money.ByHand()
	}
	for id, net := range c.final.settled {
		c.require(net == kept[id], "settlement_differs", "store %s is settled %d won, and the gateway has kept %d", id, net, kept[id])
	}
}
