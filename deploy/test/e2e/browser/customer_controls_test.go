//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestEachFilterNarrowsTheSearch(t *testing.T) {
	w := h.Shared(t)
	const lat, lng = 33.499, 126.531
	word := rand.Text()[:8] // It finds this test's stores alone.
	open := func(name, neighbourhood string, north float64) *h.Shop {
		return w.OpenShop(func(s *api.Store) {
			s.Name, s.Address.Bname, s.Address.Lat, s.Address.Lng = name+" "+word, neighbourhood, lat+north, lng
		})
	}
	w.Customer().Buy(open("Jeju Near", "이도동", 0).Sell(h.Bread(1)), 1)
	far := open("Jeju Far", "삼양동", 0.05)
	require.NoError(t, far.Do(t.Context(), http.MethodPost, far.Main("/seller/stores/%s/products", far.ID), labelledProduct{h.Bread(5), []string{"vegan"}, []string{"wheat"}}, http.StatusCreated))
	b := openTab(t, desktop, w.MainURL+"/#/?limit=1")
	findsOnly := func(found, other string) {
		t.Helper()
		b.sees(found)
		b.seesNo(other)
		b.seesNo("Show more")
	}

	b.fill("Search", " "+strings.ToLower(word)+" ")
	b.enter()
	h.Eventually(t, func(t *assert.CollectT) { assert.Contains(t, await[string](b, `() => location.hash`), "q=") })
	b.click("Show more")
	b.sees("Jeju Near", "Jeju Far")
	b.click("In stock")
	findsOnly("Jeju Far", "Jeju Near")
	b.standAt(lat, lng, "Asia/Seoul")
	b.click("Near me")
	b.sees("No store matches")
	b.click("In stock")
	findsOnly("Jeju Near", "Jeju Far")

	b.click("Filters")
	b.pick("Distance", "10.0 km")
	b.fill("Neighbourhood", "삼양동")
	b.click("Vegan", "Show stores")
	findsOnly("Jeju Far", "Jeju Near")
	b.click("Within 10.0 km")
	b.sees("Near me", "Jeju Far")
	b.click("Filters 2", "Wheat", "Show stores")
	b.sees("No store matches")
	b.click("Show all stores")
	b.text(".store-card")
}

type profile struct {
	Nickname  string   `json:"nickname"`
	Phone     string   `json:"phone"`
	Allergens []string `json:"allergens"`
}

func TestACustomerKeepsAProfileGivesUpAHoldAndUsesEasyPay(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, person := w.OpenShop(), h.Stranger(api.Customer)
	bread, customer := shop.Sell(h.Bread(5)), w.CustomerAs(person)
	require.NoError(t, customer.Do(ctx, http.MethodPut, w.Main("/me/favourites/%s", shop.ID), nil, http.StatusNoContent))
	b := openTab(t, desktop, w.MainURL+"/#/account")
	b.signInAs(person.Name)

	b.fill("Name", "김 하늘", "Phone", "010 1234 5678")
	b.click("Peanut", "Save")
	b.sees("Saved.")
	assert.Equal(t, profile{"김 하늘", "010-1234-5678", []string{"peanut"}}, h.Must(api.Get[profile](ctx, customer.Client, w.Main("/me/profile")))(t))

	b.click("Favourites", "Mangwon Bakery", "One more: Bread bag", "One more: Bread bag", "One less: Bread bag", "Order for ₩6,930", "Order anyway", "Cancel order")
	b.sees("The food goes back on sale.")
	b.click("Cancel order")
	b.sees("This order is cancelled")
	assert.Equal(t, h.Units{Quantity: 5}, bread.Units())

	b.click("Mangwon Bakery", "Favourite: Mangwon Bakery")
	b.text(`.favourite[aria-pressed="false"]`)
	assert.Empty(t, h.Must(api.All[api.Store](ctx, customer.Client, w.Main("/me/favourites")))(t))

	order := customer.Hold(bread, 2)
	b.click("Orders")
	b.sees("Awaiting payment")
	b.click("Mangwon Bakery", "Use easy pay")
	b.payInTheFrame()
	b.sees("Waiting for the store")
	assert.Equal(t, order.Total, w.BooksOf(order).Charged)

	b.visit("/inbox")
	b.click("Payment received: Mangwon Bakery")
	b.sees("Waiting for the store")
	b.click("Favourites", "Find a store")
	b.sees("Good food, before closing time")
	b.do(chromedp.Reload())
	b.press("Skip to content")
	b.text("main:focus")
	b.click("Have a store? Sell on Lastcall")
	b.sees("Customers and sellers have separate accounts.")
}
