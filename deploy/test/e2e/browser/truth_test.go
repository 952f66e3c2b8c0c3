//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func food(name string, allergens []string) api.Product {
	product := h.Bread(5)
	product.Name, product.Allergens = name, allergens
	return product
}

func productAddress(item h.Item) string {
	return item.Shop.Main("/seller/stores/%s/products/%s", item.Shop.ID, item.ID)
}

func TestASearchWithoutPeanutShowsOnlySafeFoodAndAnAllergyWarnsBeforeOrdering(t *testing.T) {
	w, person, word := h.Shared(t), h.Stranger(api.Customer), rand.Text()[:8]
	shop := w.OpenShop(func(s *api.Store) { s.Name = "Nuts " + word })
	for _, product := range []api.Product{food("Satay", []string{"peanut"}), food("Mystery box", nil), food("Brittle", []string{"peanut"}), food("Omelette", []string{"egg"})} {
		product.MaxPerCustomer = new(2)
		shop.Sell(product)
	}
	b := openTab(t, phone, w.MainURL+"/#/?q="+word)

	b.click("Filters", "Peanut", "Show stores")
	b.sees("Omelette", "Contains: Egg")
	for _, unsafe := range []string{"Satay", "Mystery box", "Brittle", "1 more"} {
		b.seesNo(unsafe)
	}
	b.click("Nuts " + word)
	b.sees("Contains what you avoid: Peanut", "It may contain what you avoid.", "Up to 2 a day for each customer")

	customer := w.CustomerAs(person)
	require.NoError(t, customer.Do(b.ctx, http.MethodPut, w.Main("/me/profile"), profile{Allergens: []string{"egg"}}, http.StatusOK))
	b.visit("/stores/" + shop.ID)
	b.click("One more: Omelette", "Order for ₩6,930")
	b.signInAs(person.Name)
	b.click("Order for ₩6,930")
	b.sees("Check your allergies", "Contains what you avoid: Egg")
	assert.Empty(t, h.Must(customer.Orders(b.ctx))(t))
	b.click("Order anyway")
	b.sees("We are holding it for you")
}

func TestAStoresPageFollowsWhatHasChangedUnderTheBasket(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Customer)
	shop, customer := w.OpenShop(), w.CustomerAs(person)
	bread, cake := shop.Sell(h.Bread(1)), shop.Sell(food("Cake", nil))
	w.Customer().Buy(bread, 1)
	require.NoError(t, customer.Do(ctx, http.MethodPut, w.Main("/me/favourites/%s", shop.ID), nil, http.StatusNoContent))
	b := openTab(t, phone, w.MainURL+"/#/stores/"+shop.ID)
	b.click("Sign in")
	b.signInAs(person.Name)
	b.sees("Sold out")

	h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, 2))(t)
	b.sees("2 left")
	b.seesNo("Sold out")

	b.click("One more: Cake")
	require.NoError(t, shop.Do(ctx, http.MethodPost, productAddress(cake)+"/retire", nil, http.StatusOK))
	b.expectRefusal(http.StatusNotFound, "/orders")
	b.expectRefusal(http.StatusConflict, "/orders")
	b.click("Order for ₩6,930")
	b.sees("This product is no longer on sale.")
	b.seesNo("Cake")

	b.click("One more: Bread bag")
	dearer := h.Bread(1)
	dearer.ListPrice = 20_000
	require.NoError(t, shop.Do(ctx, http.MethodPut, productAddress(bread), dearer, http.StatusOK))
	b.click("Order for ₩6,930")
	b.sees("The price has gone up, so nothing was ordered.", "Order for ₩14,000")
	assert.Empty(t, h.Must(customer.Orders(ctx))(t))

	b.loseNextAnswer("/orders")
	b.click("Order for ₩14,000")
	b.sees("The server cannot be reached.")
	b.click("Order for ₩14,000", "Cancel order", "Cancel order")
	b.sees("This order is cancelled", "Nothing was charged.")
	assert.Len(t, h.Must(customer.Orders(ctx))(t), 1)
}

func TestANoShowSaysThatTheMoneyIsKeptAndTodayDatesItsFigures(t *testing.T) {
	w := h.Isolated(t)
	shop := w.OpenShop(func(s *api.Store) { s.AutoAccept = true })
	p := buyThree(t, w.World, shop.Sell(h.Bread(3)))
	traded := h.Must(time.Parse(time.DateOnly, p.order.BusinessDate))(t)
	settings := h.Must(api.Get[api.Store](t.Context(), shop.Client, shop.Main("/seller/stores/%s", shop.ID)))(t)
	settings.Holidays = []string{traded.AddDate(0, 0, 1).Format(time.DateOnly)}
	require.NoError(t, shop.Do(t.Context(), http.MethodPut, shop.Main("/seller/stores/%s", shop.ID), settings, http.StatusOK))
	seller := openAsOwnerOn(t, phone, shop)
	for _, b := range []*tab{p.page, seller} {
		b.expectRefusal(http.StatusUnauthorized, "/api/v1/")
	}

	w.PassUntil(w.Time().AddDate(0, 0, 1))
	shop.SignInAgain()

	p.page.sees("This order was not collected", "The store keeps the ₩20,790 that you paid.")
	seller.do(chromedp.Reload()) // A page reads the server's time when it loads.
	seller.sees("Holiday", "Last business day, "+traded.Format("Mon 2 "), "Nothing is on sale today")
}

func TestNoPageHangsWithAFrozenService(t *testing.T) {
	w := h.Isolated(t)
	p := holdThree(t, w.World, w.OpenShopAt("KCP_V2").Sell(h.Bread(3)))
	seller, operator := openAsOwnerOn(t, phone, p.shop), openAsOperator(t, w, "Health")
	operator.expectRefusal(http.StatusServiceUnavailable, "/health")
	p.page.expectRefusal(http.StatusServiceUnavailable, "/confirm")
	p.page.click("Pay ₩20,790 by card")
	p.page.sees("No real money moves here.")
	p.shop.Inject(api.Faults{LoseWebhooks: true})

	w.Freeze(string(devstack.PaymentBackend))
	p.page.click("Pay · 결제")
	p.page.sees("We are checking your payment", "do not pay again")
	seller.click("Store")
	seller.sees("Pause orders", "This is unavailable for the moment.")
	w.Start(string(devstack.PaymentBackend))
	p.page.sees("Waiting for the store")

	operator.sees("portone")
	w.Freeze(string(devstack.MainBackend))
	operator.sees("This service does not answer.", "asked through main-backend")
	operator.seesNo("Events in the outbox")
	w.Start(string(devstack.MainBackend))
	operator.sees("Events in the outbox")
}

func TestAnOperatorSignsInWhileTheDatabaseIsDown(t *testing.T) {
	w := h.Isolated(t)
	w.Stop("main-postgres")
	b := openTab(t, phone, w.MainURL+"/operator")
	b.expectRefusal(http.StatusServiceUnavailable, "/health")

	b.fill("Operator's token", w.Info.OperatorToken)
	b.enter()

	b.sees("main-backend", "Down")
	w.Start("main-postgres")
	b.seesNo("Down")
}

func TestARefusalIsWordedByThePageInItsLanguage(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	b := openAsOwnerOn(t, phone, shop)

	b.click("Cancel")
	b.sees("Order "+order.Number, "₩6,930 goes back to the customer.")
	h.Must(shop.Redeem(b.ctx, shop.ID, order.PickupCode))(t)
	b.expectRefusal(http.StatusConflict, "/cancel")
	b.click("Cancel and refund")
	b.sees("It is now: Picked up.")

	b.click("Back", "0 left of Bread bag. Change")
	b.fill("Units to add", "200000")
	b.expectRefusal(http.StatusUnprocessableEntity, "/seller/")
	b.enter()
	b.sees("The most is 100000.")

	b.click("Back", "한국어", "상품", "수정")
	b.fill("이름", strings.Repeat("빵", 81))
	b.click("저장")
	b.sees("80자까지 입력할 수 있어요.")
	assert.NotRegexp(t, "[a-z]{3}", b.text("dialog"))
}
