//go:build browser

package browser

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const sellersStore, sellersFood = "Store " + markup, "Bread " + markup

func TestASellerSetsUpAStoreAndTradesForADay(t *testing.T) {
	w := h.Isolated(t)
	seller := h.Stranger(api.Seller)
	b := openTab(t, desktop, w.MainURL+"/seller")
	b.signInAs(seller.Name)
	createStore(b, api.NoonZone(w.Time()))
	publishStore(b, h.Must(w.NewMerchant(t.Context()))(t))
	bread := findBread(t, w.As(h.Must(w.SignIn(t.Context(), seller))(t).AccessToken))

	b.click("Today")
	b.sees("Taking orders", "No order is waiting", "Live")
	customer := w.Customer()
	require.NoError(t, customer.Do(t.Context(), http.MethodPut, w.Main("/me/profile"), map[string]string{"nickname": "<b>Kim</b>"}, http.StatusOK))
	b.fill("Pickup code", "zzzz")
	order := customer.Buy(bread, 2)
	b.sees(sellersFood+" × 2", "<b>Kim</b>")
	assert.Equal(t, "zzzz", await[string](b, `() => document.activeElement.value`), "an arriving order leaves the typing alone")
	b.press("Accept")
	customer.Await(order, api.Accepted)

	b.expectRefusal(http.StatusNotFound, "/pickups")
	b.fill("Pickup code", "2222-2222")
	b.enter()
	b.sees("No order of this store has that code.")
	b.fill("Pickup code", strings.ToLower(order.PickupCode))
	b.enter()
	b.sees("Hand it over: "+sellersFood, "No order is waiting")
	customer.Await(order, api.Completed)

	b.click("One more: "+sellersFood, "7 left of "+sellersFood+". Change")
	b.fill("Units to add", "-3")
	b.enter()
	h.Eventually(t, func(t *assert.CollectT) {
		assert.Equal(t, 4, h.Must(w.Store(b.ctx, bread.Shop.ID))(t).Offers[0].Available)
	})

	uncollected := watchTheChart(b, w, func() api.Order { return customer.Buy(bread, 1) })

	b.click("Today", "Close early")
	b.fill("Reason (optional)", "Reason "+markup)
	b.click("Close and refund")
	b.sees("Closed early", "No order is waiting")
	customer.AwaitFullRefund(uncollected)
	b.click("Orders", "Cancelled")
	b.text(`#segment-cancelled[aria-pressed="true"]`)
	b.click("Details")
	b.sees("Reason " + markup)
	b.click("Close", "Settlement")
	b.sees("₩20,790", "−₩6,930", "₩13,860")
	assert.Contains(t, b.download("Download CSV"), "Bread <img src=x")

	b.click("Orders", "Refund")
	b.fill(sellersFood, "1")
	b.click("Refund")
	assert.EqualValues(t, 6930, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)

	b.screen = phone
	b.do(chromedp.EmulateViewport(phone.width, phone.height))
	b.click("한국어")
	for _, view := range [][2]string{{"오늘", "조기 마감됨"}, {"주문", "픽업 완료"}, {"상품", "9,900원"}, {"판매 분석", "판매량"}, {"정산", "−13,860원"}, {"가게", "공개 중"}} {
		b.click(view[0])
		b.sees(view[1])
	}
}

func createStore(b *tab, zone string) {
	b.fill("Store name", sellersStore, "Phone", "call me", "City or province", "서울", "Neighbourhood", "망원동", "Street", "12 Poeun-ro",
		"Position", "37.556, 126.905", "Time zone", zone, "Mon: Pickup starts", "16:00", "Mon: Pickup ends", "18:00")
	b.expectRefusal(http.StatusUnprocessableEntity, "/seller/stores")
	b.click("Give every day the first day's hours", "Create the store")
	b.sees("Enter a number with its area code")
	b.fill("Phone", " 02 555 0100 ")
	b.expectRefusal(http.StatusNotFound, "/payment-info")
	b.enter()
	b.sees("Not published")
}

func publishStore(b *tab, merchant api.Merchant) {
	b.expectRefusal(http.StatusConflict, "/publish")
	b.click("Publish")
	b.sees("Connect a PortOne account first.")
	b.click("Connect PortOne")
	b.fill("PortOne store id", merchant.PortoneStoreID, "Channel key", merchant.ChannelKey, "V2 API secret", merchant.APISecret, "Webhook secret", merchant.WebhookSecret)
	b.click("Save")
	b.sees("Customers can pay")

	b.upload(photo(b.t, 40))
	b.text(".gallery img")

	b.click("Products", "Add a product")
	b.fill("Name", sellersFood, "List price (₩)", "9900", "Units a day", "8")
	assert.Empty(b.t, b.value("Category"))
	b.pick("Category", "Bakery")
	b.click("Add a later discount")
	b.fill("Minutes before pickup ends", "30", "Deeper discount (%)", "50")
	b.click("Save")
	b.sees(sellersFood, "30% → 50%")
	b.click("Edit")
	b.fill("Most for one customer", "3")
	b.click("Save", "Store", "Publish")
	b.sees("Pause orders")
	b.fill("Sun: Closes", "21:00")
	b.click("Save")
	b.sees("Saved.")
}

func findBread(t *testing.T, seller api.Client) h.Item {
	t.Helper()
	stores := h.Must(api.All[api.Store](t.Context(), seller, seller.Main("/seller/stores")))(t)
	require.Len(t, stores, 1)
	week := api.EveryDay("10:00", "16:00", "18:00", "22:00")
	week[6].Close = "21:00"
	assert.Equal(t, week, stores[0].Hours)
	products := h.Must(api.All[api.Product](t.Context(), seller, seller.Main("/seller/stores/%s/products", stores[0].ID)))(t)
	require.Len(t, products, 1)
	assert.Equal(t, new(3), products[0].MaxPerCustomer)
	return h.Item{ID: products[0].ID, Shop: &h.Shop{ID: stores[0].ID}}
}

// watchTheChart sees the first sale verified, and a second one arrive live beside it.
func watchTheChart(b *tab, w *h.IsolatedWorld, buy func() api.Order) api.Order {
	w.Pass(3 * time.Minute)
	b.do(chromedp.Reload()) // A page reads the server's time when it loads.
	b.click("Insights", "1 min")
	assert.Contains(b.t, b.text(".chart .verified title"), "2 sold for ₩13,860")
	order := buy()
	assert.Contains(b.t, b.text(".chart .live title"), "1 sold for ₩6,930")
	return order
}

func (b *tab) download(control string) (content string) {
	b.t.Helper()
	folder := b.t.TempDir()
	h.Must(chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))(b.t)
	b.click(control)
	h.Eventually(b.t, func(t *assert.CollectT) {
		files := h.Must(filepath.Glob(filepath.Join(folder, "*")))(t)
		require.Len(t, files, 1)
		require.Contains(t, []string{".csv", ".json"}, filepath.Ext(files[0])) // Until it is whole, it has another ending.
		content = string(h.Must(os.ReadFile(files[0]))(t))
		assert.NotEmpty(t, content)
	})
	return content
}
