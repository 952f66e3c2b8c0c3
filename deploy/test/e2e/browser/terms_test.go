//go:build browser

package browser

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOrderShowsItsOwnTermsAndWhatIsLeftOfIt(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop(func(s *api.Store) { s.Phone, s.Address.Street, s.NoShowPolicy = "02-555-0142", "7 Old-ro", "refund" })
	p := buyThree(t, w, shop.Sell(h.Bread(5)))
	p.refundOne(t)
	seller := openAsOwnerOn(t, phone, shop)
	seller.sees("Bread bag × 2", "Ordered: Bread bag × 3", "Partly refunded", "₩6,930 of ₩20,790 refunded", p.order.Number)

	seller.click("Products", "Edit")
	seller.sees("Adding an allergen warns everyone who has bought this today.")
	seller.click("Peanut", "Save")
	p.page.sees("Do not eat it", "Allergens not stated")
	seller.click("Store")
	seller.fill("Store name", "Renamed", "Phone", "02-555-0199", "Street", "1 New-ro")
	seller.pick("If an order is not collected", "Keep the money")
	seller.click("Save")
	seller.sees("Saved.")
	seller.click("Pause orders")
	seller.sees("Not published")

	p.page.click("한국어")
	p.page.sees("받을 수량 2개", "알레르기 주의")
	p.page.click("English")
	p.page.sees("Mangwon Bakery", "7 Old-ro", "02-555-0142", "closing time is refunded.", "1 refunded", "2 to pick up", "Do not eat it")

	seller.click("Today")
	seller.fill("Pickup code", p.order.PickupCode)
	p.page.expectRefusal(http.StatusNotFound, "/rating")
	seller.click("Hand over")
	seller.sees("Hand it over: Bread bag × 2")
	seller.click("Orders", "Refund")
	seller.sees("Up to 2")
	assert.Equal(t, "2", await[string](seller, `() => document.querySelector("dialog input").max`))

	p.page.click("Account")
	p.page.sees("only from your payment until a day after the order ends")
}

func TestAnOrderTellsNoAllergensFromSome(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	for want, allergens := range map[string][]string{"No listed allergens": {}, "Contains: Egg": {"egg"}} {
		labelled := labelledProduct{Product: h.Bread(3), Tags: []string{}, Allergens: allergens}
		bread := shop.Sell(labelled.Product)
		saved := h.Must(shop.Send(t.Context(), http.MethodPut, shop.Main("/seller/stores/%s/products/%s", shop.ID, bread.ID), labelled))(t)
		require.Equal(t, http.StatusOK, saved.Status)
		holdThree(t, w, bread).page.sees(want)
	}
}

func TestAClosedWindowLeavesTwoMinutesToTryAgain(t *testing.T) {
	w := h.Shared(t)
	b := holdThree(t, w, w.OpenShopAt("KCP_V2").Sell(h.Bread(3))).page
	b.expectRefusal(http.StatusConflict, "/confirm")
	b.click("Pay ₩20,790 by card", "Close · 닫기")
	b.sees("You can try again until the time runs out.")
	assert.Regexp(t, `^(2:0\d|1:\d\d)$`, b.text("[role=timer]"))
	b.click("Pay ₩20,790 by card", "Pay · 결제")
	b.sees("Waiting for the store")
}

func TestAnOrderThatCanNoLongerBePaidOffersNoPayment(t *testing.T) {
	w := h.Isolated(t)
	b := holdThree(t, w.World, w.OpenShopAt("KCP_V2").Sell(h.Bread(3))).page
	w.PassUntil(w.Time().Add(6 * time.Minute))
	b.sees("You can still try to pay", "Pay ₩20,790 by card")

	w.PassUntil(w.Time().Add(15 * time.Minute))

	b.sees("It is too late to pay for this order.", "Cancel")
	b.seesNo("by card")
}

func TestASettlementShowsALaterRefundOnItsOwnDayAndWhatIsOwed(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(3))
	p := purchase{bread: bread, shop: shop, order: customer.Buy(bread, 3)}
	w.Excuse(p.order)
	h.Must(shop.Redeem(ctx, shop.ID, p.order.PickupCode))(t)
	w.PassUntil(w.Time().AddDate(0, 0, 1))
	shop.SignInAgain()
	shop.Inject(api.Faults{RefuseRefunds: 1})
	p.refundOne(t)
	h.Eventually(t, func(t *assert.CollectT) {
		h.Must(w.Operator.TakeOverRefund(ctx, w.MainURL, p.order.PaymentID))(t)
		assert.NotEmpty(t, w.Critical(p.order.PaymentID))
	})
	h.Must(w.Operator.SettleRefund(ctx, w.MainURL, p.order.PaymentID, api.Settlement{Amount: 1000}))(t)

	b := openAsOwnerOn(t, phone, shop)
	b.click("Settlement")
	b.figure("Net", "₩13,860")
	b.pick("From", await[string](b, `() => document.querySelector("#to").value`))
	b.click("Show")
	b.figure("Net", "−₩6,930")
	b.figure("Meals saved", "−1")
	b.figure("Still owed", "₩5,930")
	b.figure("Paid back another way", "₩1,000")
	b.sees("on the day on which it was recorded")
	b.click("한국어")
	b.sees("미지급 환불", "−6,930원")
}

func TestASuspendedStoreIsToldWhatItCannotChange(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	h.Must(api.Post[api.Store](t.Context(), w.Operator, w.MainURL+"/api/ops/stores/"+shop.ID+"/suspend", nil))(t)
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store")
	b.fill("Store name", "Another name")
	b.expectRefusal(http.StatusConflict, "/seller/stores/")
	b.click("Save")
	b.sees("The store is suspended.", "business registration cannot be changed")
}

func TestAnOrderShowsItsTaxAndItsSalesSlip(t *testing.T) {
	w := h.Shared(t)
	shop, person := w.OpenShop(), h.Stranger(api.Customer)
	fruit, bread := shop.Sell(food("Apples", nil)), shop.Sell(h.Bread(1))
	seller := openAsOwnerOn(t, phone, shop)
	seller.click("Products", "Edit", "Exempt from VAT", "Save")
	seller.seesNo("Exempt from VAT")
	customer := w.CustomerAs(person)
	order := customer.PayFor(h.Must(customer.PlaceOrder(t.Context(), shop.ID, fruit.Times(2), bread.Times(1)))(t))

	b := openTab(t, phone, w.MainURL+"/#/orders/"+order.ID)
	b.signInAs(person.Name)

	for label, value := range map[string]string{"Supply value": "₩6,300", "VAT": "₩630", "Tax-free": "₩13,860", "Paid by": "Card"} {
		b.figure(label, value)
	}
	b.sees("Sales slip")
}
