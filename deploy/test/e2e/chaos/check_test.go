package chaos

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/test/e2e/payback"
)

const today = "2026-03-09"

// scene is one order of two units, of which one was refunded before the rest was collected.
type scene struct {
	tale  *tale
	told  testimony
	order api.Order
	books api.Books
	final outcome
}

func honestScene() *scene { return sceneAt(breadPrice) }

func sceneAt(price int64) *scene {
	order := api.Order{ID: "o", StoreID: "s", BusinessDate: today, PaymentID: "p", Total: 2 * price, Lines: []mainapi.OrderLine{{ProductID: "bread", Quantity: 2, UnitPrice: price}}}
	s := &scene{
		tale: &tale{
			asked: []api.Line{{ProductID: "bread", Quantity: 2}}, placed: order, charged: 2 * price, unitRefunded: true, toldPaidAt: time.Unix(50, 0),
			heard: []api.OrderStatus{api.Paid, api.Completed}, handOvers: []time.Time{time.Unix(100, 0)},
		},
		order: order,
		books: api.Books{PaymentID: "p", Charged: 2 * price, Refunded: price, RefundCount: 1},
		final: outcome{
			orders: map[string]api.Order{}, books: map[string]api.Books{}, settled: map[string]int64{"s": price}, charted: map[string]int{"bread": 1},
			stock:   []api.Stock{{ProductID: "bread", Quantity: 3, Sold: 2, Available: 1}},
			notices: map[notice]int{{"o", "order_paid"}: 1, {"o", "refund_completed"}: 1},
		},
	}
	s.tale.money.RefundOnLine(payback.Line{Total: 2 * price}, price)
	s.order.Status, s.order.Refund = api.Completed, api.Refund{Status: api.RefundCompleted, Amount: price, Refunded: price}
	s.told = testimony{tales: []*tale{s.tale}, today: today, closings: map[dated]closing{}, daily: map[string]int{"bread": 3}}
	return s
}

func (s *scene) closeAt(second int64) {
	s.told.closings[dated{"s", today}] = closing{askedAt: time.Unix(second-1, 0), confirmedAt: time.Unix(second, 0)}
}

func (s *scene) brokenRules() (rules []string) {
	s.final.orders[s.order.ID], s.final.books[s.books.PaymentID] = s.order, s.books
	for _, violation := range check(s.told, s.final) {
		rules = append(rules, violation.Rule)
	}
	return rules
}

func TestEachRuleOfTheCheckerCanFail(t *testing.T) {
	assert.Empty(t, honestScene().brokenRules())
	for rule, spoil := range map[string]func(*scene){
		"order_lost":                  func(s *scene) { s.order.ID = "another" },
		"order_nobody_placed":         func(s *scene) { s.final.orders["twin"] = api.Order{ID: "twin"} },
		"charge_without_order":        func(s *scene) { s.final.books["stray"] = api.Books{Charged: 1} },
		"answer_taken_back":           func(s *scene) { s.order.Status = api.Paid },
		"order_differs_from_request":  func(s *scene) { s.tale.asked[0].Quantity++ },
		"candles_differ_from_trade":   func(s *scene) { s.final.charted["bread"]++ },
		"price_changed":               func(s *scene) { s.order.Total++ },
		"hold_never_lapsed":           func(s *scene) { s.order.Status = api.Held },
		"cancelled_for_no_reason":     func(s *scene) { s.order.Status = api.Cancelled },
		"collected_by_nobody":         func(s *scene) { s.tale.heard = nil },
		"open_after_closing":          func(s *scene) { s.closeAt(200); s.order.Status = api.Accepted },
		"collected_twice":             func(s *scene) { s.tale.handOver(time.Unix(101, 0)) },
		"collected_after_closing":     func(s *scene) { s.closeAt(99) },
		"charge_differs_from_payment": func(s *scene) { s.books.Charged *= 2 },
		"sale_without_charge":         func(s *scene) { s.tale.charged, s.books.Charged = 1900, 1900 },
		"refund_missing":              func(s *scene) { s.books.Refunded = 0 },
		"refunded_too_much":           func(s *scene) { s.books.Refunded *= 2 },
		"refund_shown_wrongly":        func(s *scene) { s.order.Refund.Status = api.RefundPending },
		"notice_lost":                 func(s *scene) { clear(s.final.notices) },
		"notice_repeated":             func(s *scene) { s.final.notices[notice{"o", "refund_completed"}]++ },
		"oversold":                    func(s *scene) { s.told.daily["bread"] = 1 },
		"oversold_for_a_while": func(s *scene) {
			s.told.daily["bread"], s.told.supplies = 0, map[dated][]supply{{"bread", today}: {{askedAt: time.Unix(60, 0), units: 3}}}
		},
		"open_after_its_day":    func(s *scene) { s.told.today, s.order.Status = "2026-03-10", api.Accepted },
		"no_show_for_no_reason": func(s *scene) { s.tale.acceptAsked, s.order.Status = true, api.NoShow },
		"stock_shown_wrongly":   func(s *scene) { s.final.stock[0].Held++ },
		"settlement_differs":    func(s *scene) { s.final.settled["s"]++ },
		"payment_unverified":    func(s *scene) { s.final.unverified = []string{"p"} },
		"complaint_left_open":   func(s *scene) { s.order.ComplaintOpen = true },
		"message_stuck":         func(s *scene) { s.final.stuck = []string{"an outbox"} },
	} {
		s := honestScene()
		spoil(s)
		assert.Contains(t, s.brokenRules(), rule)
	}
}

func TestTheCheckerExpectsARefundedUnitToBeGoneAfterACancellation(t *testing.T) {
	s := honestScene()
	s.order.Status = api.Cancelled
	s.final.stock[0] = api.Stock{ProductID: "bread", Quantity: 3, Available: 3}
	assert.Contains(t, s.brokenRules(), "stock_shown_wrongly")
	s.final.stock[0] = api.Stock{ProductID: "bread", Quantity: 2, Available: 2}
	assert.NotContains(t, s.brokenRules(), "stock_shown_wrongly")
}

func TestTheCheckerFindsAConsoleRefundThatWasTakenOffAnother(t *testing.T) {
	s := honestScene()
	s.tale.money.RefundInConsole(300, 0)
	assert.Equal(t, []string{"refund_missing"}, s.brokenRules())
}

func TestTheCheckerFindsARecallWithoutItsWarningOrWithUnitsOnSale(t *testing.T) {
	s := honestScene()
	s.told.recalled = map[dated]bool{{"bread", today}: true}
	assert.ElementsMatch(t, []string{"notice_lost", "stock_shown_wrongly", "candles_differ_from_trade"}, s.brokenRules())
}

func TestAnOvertakenRequestExplainsOneAbandonedHoldOfItsBasket(t *testing.T) {
	hold := func(status api.OrderStatus, units int) api.Order {
		return api.Order{Status: status, Lines: []mainapi.OrderLine{{ProductID: "bread", Quantity: units, UnitPrice: breadPrice}}}
	}
	for name, c := range map[string]struct {
		strays    map[string]api.Order
		explained bool
	}{
		"lapsed":         {map[string]api.Order{"a": hold(api.Lapsed, 1)}, true},
		"still held":     {map[string]api.Order{"a": hold(api.Held, 1)}, false},
		"sold":           {map[string]api.Order{"a": hold(api.Paid, 1)}, false},
		"another basket": {map[string]api.Order{"a": hold(api.Lapsed, 2)}, false},
		"twice":          {map[string]api.Order{"a": hold(api.Lapsed, 1), "b": hold(api.Cancelled, 1)}, false},
	} {
		s := honestScene()
		s.told.overtaken, s.final.orders = [][]api.Line{{{ProductID: "bread", Quantity: 1}}}, c.strays

		assert.Equal(t, !c.explained, slices.Contains(s.brokenRules(), "order_nobody_placed"), name)
	}
}

func TestEachRuleOfARestoreCanFail(t *testing.T) {
	broken := func(s *scene, named map[string]bool) (rules []string) {
		s.final.orders[s.order.ID], s.final.books[s.books.PaymentID] = s.order, s.books
		for _, violation := range checkRestore(s.told, s.final, named) {
			rules = append(rules, violation.Rule)
		}
		return rules
	}
	assert.Empty(t, broken(honestScene(), nil))
	lost := honestScene()
	lost.order, lost.final.deadLetters = api.Order{}, []api.DeadLetter{{Key: "p"}}
	assert.Empty(t, broken(lost, map[string]bool{"p": true}))
	for rule, spoil := range map[string]func(*scene){
		"charge_forgotten":     func(s *scene) { s.order = api.Order{} },
		"sale_without_charge":  func(s *scene) { s.books = api.Books{} },
		"refunded_too_much":    func(s *scene) { s.books.Refunded += 500 },
		"refund_shown_wrongly": func(s *scene) { s.order.Refund = api.Refund{} },
		"message_stuck":        func(s *scene) { s.final.deadLetters = []api.DeadLetter{{Key: "p"}} },
		"not_transferred_once": func(s *scene) { s.final.transfers = make([]api.Transfer, 2) },
	} {
		s := honestScene()
		spoil(s)
		assert.Contains(t, broken(s, nil), rule)
	}
}
