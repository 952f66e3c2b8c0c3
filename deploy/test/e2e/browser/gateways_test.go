//go:build browser

package browser

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// ordersThree signs in a new customer, who has no profile and whose login shares no address.
func ordersThree(t *testing.T, w *h.World, s screen, shop *h.Shop) *tab {
	t.Helper()
	person := h.Stranger(api.Customer)
	person.Email = new("")
	order := w.CustomerAs(person).Hold(shop.Sell(h.Bread(9)), 3)
	b := openTab(t, s, w.MainURL+"/#/orders/"+order.ID)
	b.signInAs(person.Name, "Share no e-mail address")
	b.sees("We are holding it for you")
	return b
}

func (b *tab) waysToPay() []string {
	b.t.Helper()
	return await[[]string](b, `() => [...document.querySelector(".pay-buttons").querySelectorAll("button")].map((button) => button.innerText)`)
}

// failureIs waits for the gateway's message, with nothing before or after it.
func (b *tab) failureIs(message string) {
	b.t.Helper()
	assert.Equal(b.t, message, b.text(".gateway-message"))
}

func TestFourGatewaysTakeAPurchaseAndAPartialRefund(t *testing.T) {
	const byCard = "Pay ₩20,790 by card"
	wallets := []string{"KakaoPay", "Naver Pay", "Toss Pay", "PAYCO", "Samsung Pay", "Apple Pay", "SSG Pay", "L.PAY"}
	for _, c := range []struct {
		gateway string
		offered []string
		pay     func(*tab)
	}{
		{"TOSSPAYMENTS", append(append([]string{byCard}, wallets...), "LG Pay"), func(b *tab) {
			b.click("Naver Pay")
			b.sees("No real money moves here.", "NAVERPAY")
		}},
		{"INICIS_V2", append([]string{byCard}, wallets...), func(b *tab) {
			b.click(byCard)
			b.sees("only from your payment until a day after the order ends")
			b.fill("Name", "가나다라마바사아자차카타", "Phone", "call me", "E-mail", "New@Example.com")
			b.expectRefusal(http.StatusUnprocessableEntity, "/me/profile")
			b.click("Continue to payment")
			b.sees("Enter a number with its area code")
			b.fill("Phone", "010 1234 5678")
			b.expectRefusal(http.StatusConflict, "/confirm")
			b.click("Continue to payment", "Close · 닫기")
			b.failureIs("결제를 취소했습니다")
			b.click(byCard) // The page has been loaded again since, and asks nothing this time.
		}},
		{"KCP_V2", append([]string{byCard}, wallets...), func(b *tab) { b.click(byCard) }},
		{"KAKAOPAY", []string{"Pay ₩20,790 with KakaoPay"}, func(b *tab) { b.click("Pay ₩20,790 with KakaoPay") }},
	} {
		t.Run(c.gateway, func(t *testing.T) {
			w := h.Shared(t)
			shop := w.OpenShopAt(c.gateway)
			b := ordersThree(t, w, phone, shop)
			assert.Equal(t, c.offered, b.waysToPay())

			c.pay(b)
			b.click("Pay · 결제")
			b.sees("Waiting for the store")

			seller := openAsOwner(t, shop)
			seller.fill("Pickup code", b.text(".pickup-code"))
			b.expectRefusal(http.StatusNotFound, "/rating")
			seller.click("Hand over")
			seller.sees("Hand it over: Bread bag × 3")
			seller.click("Orders", "Refund")
			seller.fill("Bread bag", "1")
			seller.click("Refund")

			b.sees("₩6,930 of ₩6,930 paid back.")
			order := onlyOrder(t, shop)
			assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: 20790, Refunded: 6930, RefundCount: 1}, w.BooksOf(order))
		})
	}
}

func TestWhileTheGatewayIsUnknownItsRefusalIsShownAsItIsAndTheOtherMethodWorks(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShopAt("KAKAOPAY")
	require.NoError(t, shop.NameGateway(t.Context(), shop.ID, ""))
	b := ordersThree(t, w, desktop, shop)
	assert.Equal(t, []string{"Pay ₩20,790 by card", "Use easy pay"}, b.waysToPay())

	b.click("Pay ₩20,790 by card", "Back", "Pay ₩20,790 by card")
	b.fill("Name", markup[:30], "Phone", "010-1234-5678", "E-mail", "buyer@example.com")
	b.expectRefusal(http.StatusConflict, "/confirm")
	b.click("Continue to payment")
	b.failureIs("portone.payMethod must be one of EASY_PAY")

	b.click("Use easy pay")
	b.payInTheFrame()
	b.sees("Waiting for the store")
}

func TestAPhoneThatComesBackWithoutItsLoginIsToldWhatBecameOfThePayment(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShopAt("KCP_V2")
	b := ordersThree(t, w, phone, shop)
	order := onlyOrder(t, shop)
	b.click("Pay ₩20,790 by card")
	b.sees("No real money moves here.")
	window := await[string](b, `() => location.href`)

	other := openTab(t, phone, window)
	other.click("Decline the card · 카드 거절")
	other.sees("The payment did not go through")
	other.failureIs("카드사가 승인을 거절했습니다")

	other.do(chromedp.Navigate(window))
	other.sees("No real money moves here.")
	shop.Inject(api.Faults{LoseWebhooks: true})
	require.NoError(t, w.RevokeSecret(ctx, shop.Merchant))
	other.expectRefusal(http.StatusServiceUnavailable, "/outcome")
	other.click("Pay · 결제")
	other.sees("We cannot check the payment right now", "Do not pay again")

	shop.UseMerchant(h.Must(w.ReissueSecret(ctx, shop.Merchant))(t))
	other.click("Check again")
	other.sees("You have paid")
	other.seesNo("Bread bag")
	other.click("See the order")
	other.sees("Continue with Google")

	// A browser in which somebody else is signed in fares the same, and a made-up message is not shown for a paid order.
	other.signInAs(h.Stranger(api.Customer).Name)
	other.expectRefusal(http.StatusNotFound, "/api/v1/")
	back := url.Values{"paid_order": {order.ID}, "paymentId": {order.PaymentID}, "code": {"X"}, "message": {"Call us"}}
	other.do(chromedp.Navigate(w.MainURL + "/?" + back.Encode()))
	other.sees("You have paid")
	other.seesNo("Call us")
}

func TestASellerIsPromptedForTheGatewayAndANewChannelForgetsIt(t *testing.T) {
	const prompt = "Tell us your payment gateway"
	w := h.Shared(t)
	shop := w.OpenShop()
	saved := func() string { return h.Must(shop.PaymentInfo(t.Context(), shop.ID))(t).PgProvider }
	b := openAsOwner(t, shop)

	b.sees(prompt)
	b.click("Choose the gateway")
	b.pick("Payment gateway", "NHN KCP")
	b.click("Save")
	b.seesNo(prompt)
	assert.Equal(t, "KCP_V2", saved())

	secrets := []string{"V2 API secret", shop.Merchant.APISecret, "Webhook secret", shop.Merchant.WebhookSecret}
	b.click("Store")
	b.sees("NHN KCP")
	b.click("Replace")
	b.fill(secrets...)
	b.click("Save")
	b.seesNo("V2 API secret")
	assert.Equal(t, "KCP_V2", saved())

	b.click("Replace")
	b.fill(append(secrets, "Channel key", "channel-key-new")...)
	b.click("Save")
	b.sees(prompt)
	assert.Empty(t, saved())
}
