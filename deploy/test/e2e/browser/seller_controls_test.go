//go:build browser

package browser

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func openAsOwner(t *testing.T, shop *h.Shop) *tab {
	t.Helper()
	return openAsOwnerOn(t, desktop, shop)
}

func openAsOwnerOn(t *testing.T, s screen, shop *h.Shop) *tab {
	t.Helper()
	return openAs(t, s, shop.Client)
}

// openAs signs a seller in. The sandbox makes a person's address from their name.
func openAs(t *testing.T, s screen, seller api.Client) *tab {
	t.Helper()
	account := h.Must(api.Get[struct {
		Email string `json:"email"`
	}](t.Context(), seller, seller.Main("/me")))(t)
	b := openTab(t, s, seller.MainURL+"/seller")
	b.signInAs(strings.TrimSuffix(account.Email, "@example.com"))
	return b
}

func TestASellerCancelsClosesReopensAndRetires(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	cakes := h.Bread(3)
	cakes.Name = "Cake"
	cake := shop.Sell(cakes)
	order := customer.Buy(bread, 2)
	b := openAsOwner(t, shop)

	b.click("Cancel")
	b.fill("Reason (optional)", "It is burnt")
	b.click("Put the food back on sale", "Cancel and refund")
	b.sees("No order is waiting")
	customer.AwaitFullRefund(order)
	b.click("One less: Bread bag")
	b.figure("Left", "7")
	assert.Equal(t, h.Units{Quantity: 4}, bread.Units())

	b.click("Close early", "Close and refund")
	b.sees("Closed early")
	h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, cake.Times(1))), http.StatusConflict, "store_closed")
	b.click("Reopen")
	b.sees("Taking orders")
	order = customer.Buy(cake, 1)

	b.click("Insights")
	b.pick("Product", "Cake")
	b.sees("Cake", "1 / 3")
	b.click("Show as a table")
	b.sees("First", "₩6,930")

	b.click("Products", "Stop selling")
	retired := b.text("dialog h2")
	b.click("Stop selling")
	b.seesNo(retired)
	offers := h.Must(w.Store(ctx, shop.ID))(t).Offers
	require.Len(t, offers, 1)
	assert.NotEqual(t, retired, offers[0].Name)
	b.click("Today")
	b.figure("Left", strconv.Itoa(offers[0].Available))

	b.fill("Pickup code", order.PickupCode)
	b.click("Hand over")
	b.sees("Hand it over: Cake × 1")
	customer.Await(order, api.Completed)

	b.click("Settlement")
	b.figure("Net", "₩6,930")
	b.pick("To", w.Time().AddDate(0, 0, -3).Format(time.DateOnly))
	b.click("Show")
	b.sees("No sales in this period")
	b.click("Account", "Sign out")
	b.sees("Sell what is left")
}

type labelledProduct struct {
	api.Product
	Tags      []string `json:"nutrition_tags"`
	Allergens []string `json:"allergens"`
}

type storeSettings struct {
	api.Store
	Holidays     []string `json:"holidays"`
	Registration struct {
		Number string `json:"number"`
	} `json:"registration"`
	Images []struct {
		ID string `json:"id"`
	} `json:"images"`
}

func settingsOf(b *tab, shop *h.Shop) storeSettings {
	return h.Must(api.Get[storeSettings](b.ctx, shop.Client, shop.Main("/seller/stores/%s", shop.ID)))(b.t)
}

func TestASellerWithTwoStoresWorksOnOneAtATime(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	shop.Sell(h.Bread(5))
	b := openAsOwner(t, shop)
	b.standAt(35.158, 129.160, "Asia/Seoul")
	b.expectRefusal(http.StatusNotFound, "/payment-info")

	b.click("Store", "Another store")
	b.sees("Set up your store")
	b.fill("Store name", "Branch", "Phone", "051-555-0100", "City or province", "부산", "Neighbourhood", "우동", "Street", "1 Haeundae-ro")
	b.click("Use my location")
	await[bool](b, `() => document.querySelector("form").checkValidity() || Promise.reject(new Error("a field is empty"))`)
	b.click("Create the store")
	b.sees("Not published")
	b.fill("Store name", "Busan "+markup)
	b.click("Save")
	b.sees("Saved.")
	assert.Equal(t, "Busan "+markup, b.text("select :checked"), "the switcher follows a new name")
	b.click("Products")
	b.sees("No products yet")

	b.pick("Switch store", "Mangwon Bakery")
	b.sees("Taking orders", "Bread bag")
	assert.Equal(t, "Mangwon Bakery", b.text("h1"))
	b.click("One more: Bread bag")
	b.figure("Left", "6")
	assert.Equal(t, 6, h.Must(w.Store(ctx, shop.ID))(t).Offers[0].Available)

	b.pick("Switch store", "Busan "+markup)
	b.sees("Not published", "Nothing is on sale today")
	b.do(chromedp.Reload())
	assert.Equal(t, "Busan "+markup, b.text("h1"), "the choice is kept")
	stores := h.Must(api.All[api.Store](ctx, shop.Client, shop.Main("/seller/stores")))(t)
	branch := slices.IndexFunc(stores, func(s api.Store) bool { return s.Name == "Busan "+markup })
	require.GreaterOrEqual(t, branch, 0)
	assert.InDelta(t, 35.158, stores[branch].Address.Lat, 1e-6)
}

func TestASellerChangesEverySetting(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	bread := h.Bread(5)
	bread.Markdowns = []api.Markdown{{MinutesBeforePickupEnd: 30, DiscountPercent: 50}}
	item := shop.Sell(bread)
	b := openAsOwner(t, shop)

	b.click("Products", "Edit", "Remove", "Vegan", "Wheat")
	b.pick("Category", "Dessert")
	b.click("Save")
	b.seesNo("50%")
	product := h.Must(api.Get[labelledProduct](b.ctx, shop.Client, shop.Main("/seller/stores/%s/products/%s", shop.ID, item.ID)))(t)
	assert.Empty(t, product.Markdowns)
	assert.Equal(t, []any{"dessert", []string{"vegan"}, []string{"wheat"}}, []any{product.Category, product.Tags, product.Allergens})

	b.click("Store", "Sun", "Accept paid orders automatically", "Business registration")
	holiday := w.Time().AddDate(0, 1, 0).Format(time.DateOnly)
	b.pick("Holidays", holiday)
	b.click("Links")
	b.fill("Registration number", "1234567891", "Instagram", "@mangwon")
	b.pick("If an order is not collected", "Refund it")
	b.click("Save")
	b.sees("Saved.")
	saved := settingsOf(b, shop)
	assert.Equal(t, w.StoreDetails().Hours[:6], saved.Hours)
	assert.Equal(t, []any{true, "refund", []string{holiday}, "123-45-67891"}, []any{saved.AutoAccept, saved.NoShowPolicy, saved.Holidays, saved.Registration.Number})

	changePhotos(b, shop)

	merchant := h.Must(w.ReissueSecret(b.ctx, shop.Merchant))(t)
	b.click("Replace")
	b.fill("V2 API secret", merchant.APISecret, "Webhook secret", merchant.WebhookSecret)
	b.click("Save")
	b.seesNo("V2 API secret")
	w.Customer().Buy(item, 1)

	b.click("Pause orders")
	b.sees("Not published")
	assert.Equal(t, "draft", settingsOf(b, shop).Status)
	b.click("Publish", "See it as a customer")
	b.sees("Today's food", "Contains: Wheat", "123-45-67891", "Instagram")
}

func changePhotos(b *tab, shop *h.Shop) {
	b.upload(photo(b.t, 40), photo(b.t, 41))
	b.sees("Make main")
	before := settingsOf(b, shop).Images
	require.Len(b.t, before, 2)
	b.click("Make main")
	b.text(`.gallery li:first-child img[src*="` + before[1].ID + `"]`)
	b.click("Remove")
	b.sees("Remove this photo?")
	assert.Len(b.t, settingsOf(b, shop).Images, 2)
	b.click("Remove")
	b.seesNo("Make main")
	assert.Equal(b.t, before[:1], settingsOf(b, shop).Images)
}
