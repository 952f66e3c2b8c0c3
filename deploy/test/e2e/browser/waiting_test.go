//go:build browser

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestACustomerWaitsForASoldOutBagAndPaysForTheirTurn(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, ahead := w.OpenShopAt("TOSSPAYMENTS"), w.Customer()
	bag := h.Bread(0)
	bag.Name, bag.Allergens = "Bag "+markup, []string{"wheat"}
	item := shop.Sell(bag)
	h.Must(ahead.Wait(ctx, item.ID, 1))(t)
	join, leave := "Join the waiting list for "+bag.Name, "Leave the waiting list for "+bag.Name
	b := openTab(t, phone, w.MainURL+"/#/stores/"+shop.ID)
	b.click(join)
	b.signInAs(h.Stranger(api.Customer).Name)

	b.click(join, "Get in line")
	b.sees("Number 2 in line · Quantity 1")
	b.click(leave, join)
	b.fill("Quantity", "2")
	b.click("Get in line")
	b.sees("Number 2 in line · Quantity 2")
	b.click("Orders")
	b.sees("Your waiting lists", bag.Name, "Number 2 in line · Quantity 2")

	seller := openAsOwnerOn(t, phone, shop)
	seller.sees("2 waiting")
	h.Must(shop.AdjustStock(ctx, shop.ID, item.ID, 3))(t)

	b.sees("₩13,860")
	b.seesNo("Your waiting lists")
	b.visit(await[string](b, `() => document.querySelector("a.card.linked").hash.slice(1)`))
	b.sees("It is your turn", "Contains: Wheat")
	b.click("Pay ₩13,860 by card", "Pay · 결제")
	b.sees("Waiting for the store")
	assert.Equal(t, h.Units{Quantity: 3, Held: 1, Sold: 2}, item.Units())
}
