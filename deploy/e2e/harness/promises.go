package harness

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/devstack/api"
)

// Excuse exempts an order from the closing checks, for a test that leaves its refund owed or settles it outside
// PortOne. The stack is then not lent out again.
func (w *IsolatedWorld) Excuse(order api.Order) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.excused[order.PaymentID] = true
}

// Forget leaves a shop's books to the test and the audit, because its seller has withdrawn and can list no orders.
func (w *World) Forget(shop *Shop) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.shops = slices.DeleteFunc(w.shops, func(s *Shop) bool { return s == shop })
}

// verify ends every test. counts picks the audit's findings that are this test's to answer for.
func (w *World) verify(counts func(api.Violation) bool) {
	defer w.verifyLogs()
	if w.t.Failed() {
		return
	}
	// Work may still be under way, so each promise has to hold in the end, not at once.
	Eventually(w.t, w.checkMoney)
	Eventually(w.t, func(t *assert.CollectT) {
		for _, violation := range Must(w.Operator.Audit(w.ctx))(t).Violations {
			if counts(violation) && !w.excused[strings.TrimPrefix(violation.Subject, "payment ")] {
				t.Errorf("the audit found %+v", violation)
			}
		}
	})
}

// checkMoney takes the gateway's word over the services': every charge is one honoured order, or has gone back.
func (w *World) checkMoney(t *assert.CollectT) {
	orders := map[string]api.Order{}
	books := map[string]api.Books{}
	for _, shop := range w.shops {
		for _, order := range Must(shop.StoreOrders(w.ctx, shop.ID))(t) {
			orders[order.PaymentID] = order
			w.payments[order.PaymentID] = true
		}
		for _, merchant := range shop.merchants {
			for _, payment := range Must(w.MerchantBooks(w.ctx, merchant))(t) {
				books[payment.PaymentID] = payment
			}
		}
	}
	for id, payment := range books {
		if _, known := orders[id]; !known && !w.excused[id] {
			assert.Equal(t, payment.Charged, payment.Refunded, "a charge without an order: %+v", payment)
		}
	}
	for id, order := range orders {
		if !w.excused[id] {
			checkOrder(t, order, books[id])
		}
	}
}

func checkOrder(t *assert.CollectT, order api.Order, books api.Books) {
	const story = "%s\norder %+v\nbooks %+v"
	if slices.Contains([]api.OrderStatus{api.Paid, api.Accepted, api.Completed, api.NoShow}, order.Status) {
		assert.Equalf(t, order.Total, books.Charged, story, "an honoured order is charged its total, once", order, books)
	} else {
		assert.Equalf(t, books.Charged, books.Refunded, story, "a charge that is not honoured goes back in full", order, books)
	}
	var refund api.Refund
	if books.Refunded > 0 {
		refund = api.Refund{Status: api.RefundCompleted, Amount: books.Refunded, Refunded: books.Refunded}
	}
	assert.Equalf(t, refund, order.Refund, story, "the order shows what the gateway has refunded", order, books)
}

// concernsUs leaves out what other tests on the shared stack are in the middle of.
func (w *World) concernsUs(violation api.Violation) bool {
	for word := range strings.FieldsSeq(violation.Subject) {
		if w.payments[word] || slices.ContainsFunc(w.shops, func(s *Shop) bool { return slices.Contains(s.products, word) }) {
			return true
		}
	}
	return false
}
