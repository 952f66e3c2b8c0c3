//go:build browser

package browser

import (
	"crypto/rand"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOperatorRefundsAnOrderSuspendsItsStoreAndReadsTheLog(t *testing.T) {
	w, name := h.Shared(t), "Store "+rand.Text()[:8]
	shop := w.OpenShop(func(s *api.Store) { s.Name = name })
	p := buyThree(t, w, shop.Sell(h.Bread(3)))
	b := openTab(t, phone, w.Sandbox("/operator"))

	b.searchFor("\u200e " + p.order.Number)
	b.click("Order "+p.order.Number, "Refund")
	b.fill("Bread bag", "1", "Reason (optional)", markup)
	b.sees("Order "+p.order.Number, "₩6,930 goes back to the customer.")
	b.click("Refund")
	b.sees("₩6,930 of ₩20,790 refunded", markup)
	assert.EqualValues(t, 6930, w.BooksOf(p.order).Refunded)

	b.click("Stores")
	b.fill("Store name or ID", name)
	b.click("Search")
	b.seesNo("Mangwon Bakery")
	b.click("Suspend")
	assert.Regexp(t, name+".*now waiting: 1, for ₩13,860", b.text("dialog"))
	b.fill("Reason", "Complaints "+name)
	b.click("Suspend")
	b.sees("Lift the suspension")
	p.page.sees("This order is cancelled")
	assert.Contains(t, p.page.text(".status-card"), "Lastcall suspended the store")
	p.page.sees("₩20,790 of ₩20,790 paid back.")

	b.click("Lift the suspension", "Lift the suspension")
	b.sees("The suspension is lifted.")
	openAsOwnerOn(t, phone, shop).sees("Closed by a suspension", "Reopen")
	b.click("Log")
	b.sees("on-call", "Complaints "+name)
}

func TestAnOperatorSetsTheCommissionAndASellerSeesIt(t *testing.T) {
	w := h.Isolated(t)
	w.Spoil() // The commission stays.
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(1))
	seller, b := openAsOwnerOn(t, phone, shop), openAsOperator(t, w, "Commission")

	b.click("Change")
	b.sees("The payment gateway's own fee is the account holder's")
	b.fill("Percent of the total", "4.35", "Fixed amount", "1,000원")
	b.click("Save")
	b.sees("4.35% + ₩1,000 an order")
	seller.click("The commission has changed: Mangwon Bakery")
	seller.sees("4.35% + ₩1,000 an order")

	b.click("Stores")
	b.fill("Store name or ID", shop.ID) // The stack may have an earlier test's stores.
	b.click("Search")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, 1, h.Must(evaluate[int](b, `() => document.body.innerText.split("Set its commission").length - 1`))(c))
	})
	b.click("Set its commission")
	b.fill("Percent of the total", "10", "Fixed amount", "0")
	b.click("Save")
	seller.sees("10% + ₩0 an order")
	w.Customer().Buy(bread, 1)
	seller.click("Today", "Details")
	seller.figure("Commission", "₩693, of which VAT ₩63")

	b.click("Set its commission", "Use the usual commission instead", "Save")
	seller.click("Close", "Settlement")
	seller.sees("4.35% + ₩1,000 an order")
}
