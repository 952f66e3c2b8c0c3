//go:build browser

package browser

import (
	"net/http"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func onlyOrder(t *testing.T, shop *h.Shop) api.Order {
	t.Helper()
	orders := h.Must(shop.StoreOrders(t.Context(), shop.ID))(t)
	require.Len(t, orders, 1)
	return orders[0]
}

func (b *tab) standAt(lat, lng float64, zone string) {
	b.t.Helper()
	h.Must(chromedp.Call(b.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))(b.t)
	h.Must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "geolocation"}, Setting: cdpbrowser.PermissionSettingGranted,
	}))(b.t)
	h.Must(chromedp.Call(b.ctx, emulation.SetGeolocationOverride, emulation.SetGeolocationOverrideParams{
		Latitude: &lat, Longitude: &lng, Accuracy: new(10.0),
	}))(b.t)
}

// payInTheFrame is for a desktop, where the payment window is a frame of another origin.
func (b *tab) payInTheFrame() {
	b.t.Helper()
	// A search reaches into the frame. A node of that frame could be of the blank page that it starts with.
	h.Eventually(b.t, func(t *assert.CollectT) {
		focused := dom.PerformSearchParams{Query: `button[value="paid"]:focus`}
		assert.EqualValues(t, 1, h.Must(chromedp.Call(b.ctx, dom.PerformSearch, focused))(t).ResultCount)
	})
	b.enter()
}

func TestACustomerOnAPhoneFindsFoodPaysAndIsRefunded(t *testing.T) {
	w := h.Shared(t)
	const store, food = "Store " + markup, "Bread " + markup
	shop := w.OpenShopAt("TOSSPAYMENTS", func(s *api.Store) { s.Name, s.Address.Lat, s.Address.Lng = store, 35.158, 129.160 })
	bread := h.Bread(5)
	bread.Name = food
	shop.Sell(bread)
	b := openTab(t, phone, w.MainURL)

	b.standAt(35.167, 129.160, h.Must(w.Store(t.Context(), shop.ID))(t).TimeZone)
	b.click("Near me")
	b.sees(store, food, "1.0 km", "₩6,930", "5 left", "16:00–18:00")
	b.click("Dessert")
	b.sees("No store matches")
	b.click("Bakery", store, "One more: "+food, "One more: "+food, "Order for ₩13,860")
	b.signInAs(h.Stranger(api.Customer).Name)

	b.click("Favourite: " + store)
	b.text(`.favourite[aria-pressed="true"]`)
	b.click("Order for ₩13,860")
	b.sees("We are holding it for you")
	first := b.text("[role=timer]")
	assert.Regexp(t, `^[0-5]:\d\d$`, first)
	h.Eventually(t, func(t *assert.CollectT) { assert.Less(t, b.text("[role=timer]"), first) })

	b.expectRefusal(http.StatusConflict, "/confirm")
	b.click("Pay ₩13,860 by card", "Decline the card · 카드 거절")
	b.failureIs("카드사가 승인을 거절했습니다")
	b.click("Pay ₩13,860 by card")
	b.sees("No real money moves here.", "₩13,860")
	b.click("Pay · 결제")
	b.sees("Waiting for the store")
	assert.Positive(t, await[int](b, `async () => { const qr = document.querySelector("img.qr"); await qr.decode(); return qr.naturalWidth; }`))

	order := onlyOrder(t, shop)
	h.Must(shop.Accept(t.Context(), shop.ID, order.ID))(t)
	b.sees("Your order is accepted")

	shop.Inject(api.Faults{DeferRefunds: 1})
	b.click("Cancel order")
	b.fill("Reason (optional)", "Reason "+markup)
	b.click("Cancel order")
	b.sees("This order is cancelled", "Reason "+markup, "₩0 of ₩13,860 paid back.")
	h.Eventually(t, func(t *assert.CollectT) { h.Must(w.ResolveRefund(b.ctx, order.PaymentID, "succeeded", true))(t) })
	b.sees("₩13,860 of ₩13,860 paid back.")
	assert.Equal(t, order.Total, w.BooksOf(order).Refunded)

	b.click("Favourites")
	b.sees(store, "5 left")
	b.click("한국어", "주문 내역")
	b.sees(food, "환불 완료", "13,860원")
	b.click("내 정보")
	b.sees("프로필")
	b.click("로그아웃")
	b.sees("마감 전, 맛있는 한 끼", "로그인")
}

func TestACustomerAtADeskBuysByKeyboardAndPicksUp(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShopAt("KCP_V2")
	shop.Sell(h.Bread(1))
	// Sign-in belongs to 127.0.0.1, so the page has to move there.
	b := openTab(t, desktop, strings.Replace(w.MainURL, "127.0.0.1", "localhost", 1)+"/#/stores/"+shop.ID)

	b.press("Sign in")
	b.signInAs(h.Stranger(api.Customer).Name)
	b.press("One more: Bread bag")
	b.press("Order for ₩6,930")
	b.press("Pay ₩6,930 by card")
	b.payInTheFrame()
	b.sees("Waiting for the store")

	b.expectRefusal(http.StatusNotFound, "/rating")
	h.Must(shop.Redeem(t.Context(), shop.ID, b.text(".pickup-code")))(t)
	b.sees("Enjoy your food")
	assert.EqualValues(t, 6930, w.BooksOf(onlyOrder(t, shop)).Charged)
}

func TestAPageOutlivesItsAccessTokenAndAnOutage(t *testing.T) {
	w := h.Isolated(t)
	b := openTab(t, phone, w.MainURL+"/#/favourites")
	b.signInAs(h.Stranger(api.Customer).Name)
	b.sees("No favourites yet")

	b.expectRefusal(http.StatusUnauthorized, "/api/v1/")
	h.Must(chromedp.Call(b.ctx, network.DeleteCookies, network.DeleteCookiesParams{Name: "lastcall_access", Domain: "127.0.0.1"}))(t)
	b.click("Orders")
	b.sees("No orders yet")

	b.expectRefusal(http.StatusServiceUnavailable, "/api/v1/")
	w.Stop("main-postgres")
	b.click("Favourites")
	b.sees("This could not be loaded", "This is unavailable for the moment.")
	w.Start("main-postgres")
	h.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, "ok", h.Must(w.Health(b.ctx, w.MainURL))(t).Status) })
	b.click("Try again")
	b.sees("No favourites yet")
}
