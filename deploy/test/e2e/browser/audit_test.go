//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOperatorRefundsAChargeThatTheDailyAuditFindsWithoutAnOrder(t *testing.T) {
	w := h.Isolated(t)
	w.Corrupt()
	shop, customer := w.OpenShop(), w.Customer()
	window := customer.OpenWindow(customer.Hold(shop.Sell(h.Bread(1)), 1))
	lost := window.PaymentID[:len(window.PaymentID)-4] + "LOST"
	window.PaymentID = lost
	customer.Attempt(api.Attempt{PortOne: window})
	b := openTab(t, phone, w.MainURL+"/operator#token="+w.Info.OperatorToken)

	b.click("Audit")
	b.expectRefusal(http.StatusUnprocessableEntity, "/audit")
	b.fill("Store ID", "the bakery")
	b.click("Run the audit")
	b.sees("Paste the store's ID from Stores.")
	b.click("Start the next now")
	b.sees("₩6,930 without an order", lost)
	b.click("Refund")
	b.sees("₩6,930 goes back to the customer")
	b.click("Refund")

	b.sees("Every promise about stock and money holds.")
	h.Eventually(t, func(c *assert.CollectT) { assert.EqualValues(c, 6930, h.Must(w.Books(t.Context(), lost))(c).Refunded) })
}
