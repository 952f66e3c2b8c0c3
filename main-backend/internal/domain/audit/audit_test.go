package audit_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/main-backend/internal/domain/audit"
	"lastcall/main-backend/internal/domain/order"
)

const grace = time.Minute

// partlyRefunded is a sale of 3,000 KRW, of which 1,000 went back an hour ago.
func partlyRefunded() audit.Payment {
	return audit.Payment{
		Sale: audit.Sale{
			Status: order.Completed, Total: 3000, Captured: true, BecameSale: true, Charged: 3000,
			RefundTotal: 1000, Refunded: 1000, RefundStatus: order.RefundCompleted, LedgerSold: 3000, LedgerRefunded: 1000,
		},
		Book: audit.Book{
			Charged: 3000, Acknowledged: true, RefundTotal: 1000, Refunded: 1000, RefundStatus: order.RefundCompleted, Age: time.Hour,
			Gateway: &audit.Gateway{Charged: 3000, Refunded: 1000, Age: time.Hour},
		},
	}
}

func rules(violations []audit.Violation) []string {
	names := []string{}
	for _, violation := range violations {
		names = append(names, violation.Rule)
	}
	return names
}

func TestEachMoneyRuleCanFail(t *testing.T) {
	assert.Empty(t, partlyRefunded().Check(grace))
	for rule, corrupt := range map[string]func(*audit.Payment){
		"sale_without_charge":                  func(p *audit.Payment) { p.Sale.Charged = 0 },
		"charge_neither_honoured_nor_refunded": func(p *audit.Payment) { p.Sale.Status = order.Cancelled },
		"refund_exceeds_charge":                func(p *audit.Payment) { p.Sale.RefundTotal = 4000 },
		"refund_owed_but_unlisted":             func(p *audit.Payment) { p.Sale.RefundTotal = 2000 },
		"ledger_differs_from_order":            func(p *audit.Payment) { p.Sale.LedgerSold = 6000 },
		"charge_differs_between_services":      func(p *audit.Payment) { p.Book = audit.Book{} },
		"charge_without_order":                 func(p *audit.Payment) { p.Sale = audit.Sale{} },
		"refund_differs_between_services":      func(p *audit.Payment) { p.Book.Refunded = 0 },
		"refund_unknown_to_order":              func(p *audit.Payment) { p.Book.Refunded = 2000 },
		"refund_never_requested":               func(p *audit.Payment) { p.Book.RefundTotal = 3000 },
		"charge_differs_from_gateway":          func(p *audit.Payment) { p.Book.Gateway.Charged = 0 },
		"refund_exceeds_gateway":               func(p *audit.Payment) { p.Book.Gateway.Refunded = 0 },
		"paid_back_exceeds_charge":             func(p *audit.Payment) { p.Book.SettledOutside = 2001 },
		"charge_unconfirmed":                   func(p *audit.Payment) { p.Book.Unconfirmed = true },
		"customer_underpaid":                   func(p *audit.Payment) { p.Sale.PriceOfRefundedUnits, p.Book.Gateway.RefundedInConsole = 1000, 100 },
		"refund_unknown_to_books":              func(p *audit.Payment) { p.Book.Gateway.Refunded = 2000 },
	} {
		payment := partlyRefunded()
		corrupt(&payment)
		assert.Contains(t, rules(payment.Check(grace)), rule)
	}
}

func TestNewsOnItsWayIsAViolationOnlyAfterTheGracePeriod(t *testing.T) {
	for age, want := range map[time.Duration]int{time.Second: 0, time.Hour: 1} {
		held := audit.Sale{Status: order.Held}
		unrecorded := audit.Payment{Sale: held, Book: audit.Book{Gateway: &audit.Gateway{Charged: 3000, Age: age}}}
		assert.Len(t, unrecorded.Check(grace), want)
		unannounced := audit.Payment{Sale: held, Book: audit.Book{Charged: 3000, Age: age}}
		assert.Len(t, unannounced.Check(grace), want)
	}
}

func TestAChargeWithoutAnOrderIsAViolationAtOnceUntilItIsKeptOrGoesBack(t *testing.T) {
	charged := &audit.Gateway{Charged: 3000, Refunded: 500}
	for want, books := range map[bool][]audit.Book{
		true: {
			{Gateway: charged},
			{Charged: 3000, Acknowledged: true, Refunded: 500, RefundTotal: 500},
			{Charged: 3000, Acknowledged: true, RefundTotal: 3000, RefundStatus: order.RefundFailed},
			{Charged: 3000, Refunded: 3000, RefundTotal: 3000},
		},
		false: {
			{Gateway: &audit.Gateway{Charged: 3000, Refunded: 3000}},
			{Charged: 3000, Acknowledged: true, Refunded: 500, Kept: true, Gateway: charged},
			{Charged: 3000, Acknowledged: true, Refunded: 500, RefundTotal: 3000, RefundStatus: order.RefundPending, Gateway: charged},
		},
	} {
		for _, book := range books {
			lost := audit.Payment{Book: book}
			_, waits := lost.Unclaimed()
			assert.Equal(t, []bool{want, want}, []bool{waits, len(lost.Check(grace)) > 0}, book)
		}
	}
}

func TestEachStockRuleCanFail(t *testing.T) {
	assert.Empty(t, audit.Offer{Quantity: 3, Held: 1, Sold: 2, OrdersHold: 1, OrdersBought: 2}.Check())
	assert.Equal(t, []string{"oversold", "held_differs_from_orders", "sold_differs_from_orders"},
		rules(audit.Offer{Quantity: 3, Held: 1, Sold: 2, OrdersBought: 4}.Check()))
}
