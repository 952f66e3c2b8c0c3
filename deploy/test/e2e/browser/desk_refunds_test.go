//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheDeskRefundsAnAmountAndIsToldWhichLimitStopsIt(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	hamper := h.Bread(7)
	hamper.Name, hamper.ListPrice, hamper.DiscountPercent = "Hamper", 120_000, 50
	item, customer := w.OpenShop().Sell(hamper), w.Customer()
	order := customer.Buy(item, 1)
	b := openDesk(t, w, phone, "support")
	b.expectRefusal(http.StatusForbidden, "/refund")

	b.searchFor(order.Number)
	b.click("Order "+order.Number, "Refund")
	b.pick("Refund by", "Amount")
	b.fill("Amount (₩)", "50001")
	b.click("Refund")
	b.sees("Support may refund at most ₩50,000 of one order")
	b.fill("Amount (₩)", "3500")
	b.pick("Who bears the refund", "The marketplace")
	b.sees("₩3,500 goes back to the customer.")
	b.click("Refund")
	b.sees("₩3,500 of ₩60,000 refunded", "The marketplace bears ₩3,500 of the refund.")
	assert.EqualValues(t, 3500, w.BooksOf(order).Refunded)
	assert.EqualValues(t, 3500, coveredOf(t, w, order))

	desk := w.As(await[string](b, `() => sessionStorage.getItem("lastcall.operator-token")`))
	for range 6 {
		h.Must(desk.RefundAsOperator(ctx, customer.Buy(item, 1).ID, api.SupportRefund{Amount: 49_000}))(t)
	}
	b.click("Refund")
	b.pick("Refund by", "Amount")
	b.fill("Amount (₩)", "3000")
	b.click("Refund")
	b.sees("You may refund at most ₩300,000 in a day")
	assert.EqualValues(t, 3500, customer.Reload(order).Refund.Amount)
}

// coveredOf returns how much of an order's refund the marketplace bears.
func coveredOf(t *testing.T, w *h.World, order api.Order) int64 {
	t.Helper()
	return h.Must(api.Get[mainapi.SupportOrder](t.Context(), w.Operator, w.Ops("/orders/%s?contact=false", order.ID)))(t).RefundCovered
}
