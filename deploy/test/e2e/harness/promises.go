package harness

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
)

// Excuse exempts an order from the closing checks, for a test that leaves its refund owed, overpaid or
// unverified. The stack is then not lent out again.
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

// verify ends every test. Each of the scopes is an audit's query.
func (w *World) verify(scopes ...string) {
	defer w.verifyLogs()
	if w.t.Failed() {
		return
	}
	w.replaceRevokedSecrets()
	// Work may still be under way, so each promise has to hold in the end, not at once.
	Eventually(w.t, w.checkMoney)
	Eventually(w.t, func(t *assert.CollectT) {
		for _, scope := range scopes {
			w.checkAudit(t, Must(w.Operator.AuditOf(w.ctx, scope))(t))
		}
	})
}

func (w *World) checkAudit(t *assert.CollectT, report api.Audit) {
	for _, id := range report.UnverifiedPayments {
		report.Violations = append(report.Violations, api.Violation{Rule: "unverified", Subject: "payment " + id})
	}
	for _, store := range report.UncheckedStores {
		assert.NotEqual(t, "failed", store.Reason, "the audit of store %s", store.StoreID)
	}
	for _, violation := range report.Violations {
		if !w.excused[strings.TrimPrefix(violation.Subject, "payment ")] {
			t.Errorf("the audit found %+v", violation)
		}
	}
}

// replaceRevokedSecrets ends that fault as a seller would, so that the audit can ask about the shop's payments.
func (w *World) replaceRevokedSecrets() {
	for _, shop := range w.shops {
		if w.witness.isRevoked(shop.Merchant) {
			shop.UseMerchant(Must(w.ReissueSecret(w.ctx, shop.Merchant))(w.t))
		}
	}
}

// checkMoney takes the gateway's word over the services': of every charge, exactly what is due has come back.
func (w *World) checkMoney(t *assert.CollectT) {
	orders := map[string]api.Order{}
	books, merchants := map[string]api.Books{}, slices.Clone(w.marketplace)
	for _, shop := range w.shops {
		for _, order := range Must(shop.StoreOrders(w.ctx, shop.ID))(t) {
			orders[order.PaymentID] = order
		}
		merchants = append(merchants, shop.merchants...)
	}
	for _, merchant := range merchants {
		for _, payment := range Must(w.MerchantBooks(w.ctx, merchant))(t) {
			books[payment.PaymentID] = payment
		}
	}
	for id, payment := range books {
		if _, known := orders[id]; !known && !w.excused[id] {
			assert.Equal(t, payment.Charged, payment.Refunded, "a charge without an order: %+v", payment)
		}
	}
	for id, order := range orders {
		if !w.excused[id] {
			w.checkOrder(t, order, books[id])
		}
	}
}

func (w *World) checkOrder(t *assert.CollectT, order api.Order, books api.Books) {
	const facts = "%s\norder %+v\nbooks %+v\nstory %+v"
	story := w.witness.storyOf(order.PaymentID)
	if PeopleUsePages {
		story = w.storyOnPages(order)
	}
	w.witness.addIncidents(&story, order)
	if givesNothing(order) {
		story.RefundAll()
	}
	if slices.Contains([]api.OrderStatus{api.Paid, api.Accepted, api.Completed, api.NoShow}, order.Status) {
		assert.Equalf(t, order.Total, books.Charged, facts, "a sold order is charged its total, once", order, books, story)
	}
	due := story.Due(books.Charged)
	assert.Equalf(t, due, story.CameBack(books.Refunded), facts, "exactly what is due comes back", order, books, story)
	var refund api.Refund
	if due > 0 {
		refund = api.Refund{Status: api.RefundCompleted, Amount: due, Refunded: due, SettledOutside: due - books.Refunded}
	}
	assert.Equalf(t, refund, order.Refund, facts, "the order shows what has come back", order, books, story)
}

// ownShops leaves out what other tests on the shared stack are in the middle of.
func (w *World) ownShops() (scopes []string) {
	for _, id := range w.storeIDs {
		scopes = append(scopes, "store_id="+id)
	}
	return scopes
}
