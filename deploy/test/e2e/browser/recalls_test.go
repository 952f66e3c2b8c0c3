//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestASellerRecallsAProductAndItsBuyerIsWarned(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Customer)
	shop, customer := w.OpenShop(), w.CustomerAs(person)
	bread, cake := shop.Sell(h.Bread(5)), shop.Sell(food("Cake", []string{}))
	order := customer.PayFor(h.Must(customer.PlaceOrder(ctx, shop.ID, bread.Times(2), cake.Times(1)))(t))
	seller := openAsOwnerOn(t, phone, shop)

	seller.click("Products", "Recall")
	assert.Equal(t, order.BusinessDate, seller.value("Business day"))
	seller.pick("Product", "Bread bag")
	seller.pick("Business day", "2020-01-01")
	seller.fill("Reason", markup)
	seller.sees("Everyone who bought Bread bag on Wed 1 Jan is told not to eat it")
	seller.click("Recall and refund")
	assert.Equal(t, "sure", await[string](seller, `() => document.activeElement.name`), "the browser asks for the tick")
	seller.expectRefusal(http.StatusUnprocessableEntity, "/recall")
	seller.click("I understand that this cannot be undone", "Recall and refund")
	seller.sees("The product was not on sale on that day.")
	seller.pick("Business day", order.BusinessDate)
	seller.click("Recall and refund")
	seller.sees("Its buyers are being warned and refunded.")
	seller.click("Today")
	seller.sees("Units left", "Ordered: ")
	assert.Regexp(t, `Bread bag[^C]*Recalled`, seller.text(".stock"))
	assert.Equal(t, 1, await[int](seller, `() => document.querySelectorAll(".stock .stepper").length`))

	b := openTab(t, phone, w.MainURL+"/#/inbox")
	b.signInAs(person.Name)
	b.click("Recall, do not eat: Mangwon Bakery")
	b.sees("Recalled, do not eat: Bread bag\n", markup, "Bread bag × 2\nRecalled", "₩13,860 of ₩13,860 paid back.", "Show this code")
	assert.EqualValues(t, 13_860, w.BooksOf(order).Refunded)
	b.expectRefusal(http.StatusNotFound, "/rating")
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	b.sees("This order was picked up", "Recalled, do not eat")
}

func TestAHeldOrderWithRecalledFoodSaysWhyItCannotBePaid(t *testing.T) {
	w := h.Shared(t)
	p := holdThree(t, w, w.OpenShop().Sell(h.Bread(3)))
	require.NoError(t, p.shop.Recall(t.Context(), p.shop.ID, p.bread.ID, p.order.BusinessDate, "Glass"))

	p.page.expectRefusal(http.StatusConflict, "/checkouts")
	p.page.click("Pay ₩20,790 by card")
	p.page.fill("Name", "Buyer", "Phone", "010-1234-5678")
	p.page.click("Continue to payment")
	p.page.sees("Food in this order has been recalled, so it cannot be paid for.")
	p.page.seesNo("by card")
	p.page.click("Cancel order", "Cancel order")

	p.page.sees("Nothing was charged.")
	assert.Equal(t, api.Cancelled, p.customer.Reload(p.order).Status)
}
