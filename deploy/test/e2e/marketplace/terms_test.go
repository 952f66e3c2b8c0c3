package marketplace

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type orderTerms struct {
	StoreName    string      `json:"store_name"`
	StorePhone   string      `json:"store_phone"`
	StoreAddress api.Address `json:"store_address"`
	NoShowPolicy string      `json:"no_show_policy"`
	Lines        []lineTerms `json:"lines"`
}

type lineTerms struct {
	Quantity     int      `json:"quantity"`
	QuantityLeft int      `json:"quantity_left"`
	Allergens    []string `json:"allergens"`
}

func declare(t *testing.T, item h.Item, allergens ...string) {
	t.Helper()
	put(t, item.Shop.Client, "/seller/stores/"+item.Shop.ID+"/products/"+item.ID, product{Product: h.Bread(10), Allergens: allergens}, http.StatusOK)
}

func TestAnOrderKeepsItsTerms(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	var details api.Store
	shop, customer := w.OpenShop(func(store *api.Store) {
		store.AutoAccept, store.NoShowPolicy = true, "refund"
		details = *store
	}), w.Customer()
	want := orderTerms{StoreName: details.Name, StorePhone: details.Phone, StoreAddress: details.Address, NoShowPolicy: "refund"}
	var items []h.Item
	for _, allergens := range [][]string{nil, {}, {"egg"}} {
		items = append(items, sell(t, shop, product{Product: h.Bread(10), Allergens: allergens}))
		want.Lines = append(want.Lines, lineTerms{Quantity: 1, QuantityLeft: 1, Allergens: allergens})
	}
	order := customer.PayFor(h.Must(customer.PlaceOrder(ctx, shop.ID, each(items, func(i h.Item) api.Line { return i.Times(1) })...))(t))

	details.Name, details.Phone, details.Address.Street, details.NoShowPolicy = "Another name", "02-555-0199", "1 Other-ro", "keep"
	put(t, shop.Client, "/seller/stores/"+shop.ID, details, http.StatusOK)
	for _, item := range items {
		declare(t, item, "soy")
	}
	h.Must(api.Post[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s/unpublish", shop.ID), nil))(t)

	assert.Equal(t, want, h.Must(api.Get[orderTerms](ctx, customer.Client, w.Main("/orders/%s", order.ID)))(t))
	w.Pass(day)
	require.Equal(t, order.Total, customer.Await(order, api.NoShow).Refund.Amount)
	customer.AwaitRefund(order, api.RefundCompleted)
}

func TestANewAllergenWarnsTheDaysBuyers(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, people := w.OpenShop(), w.Customers(6)
	bread, cake := sell(t, shop, product{Product: h.Bread(10)}), shop.Sell(h.Bread(10))
	waiting, collected, paysLater, cancelled, boughtCake, ordersLater := people[0], people[1], people[2], people[3], people[4], people[5]
	order := waiting.Buy(bread, 1)
	collect(t, collected, bread, 1)
	held := paysLater.Hold(bread, 1)
	h.Must(cancelled.CancelOrder(ctx, cancelled.Buy(bread, 1).ID))(t)
	boughtCake.Buy(cake, 1)

	declare(t, bread, "peanut")
	declare(t, bread, "peanut")
	paysLater.PayFor(held)
	ordersLater.Buy(bread, 1)

	for _, customer := range []*h.Customer{waiting, collected, paysLater} {
		assert.Contains(t, awaitNotices(t, customer.Client, "allergen_added", 1)[0].Text, "땅콩")
		address := me(t, customer.Client).Email
		h.Eventually(t, func(c *assert.CollectT) {
			assert.True(c, slices.ContainsFunc(h.Must(mailbox(t, w, address))(c), func(m mail) bool { return strings.Contains(m.Text, "땅콩") }))
		})
	}
	for _, customer := range []*h.Customer{cancelled, boughtCake, ordersLater} {
		awaitNotices(t, customer.Client, "allergen_added", 0)
	}

	declare(t, bread, "egg", "peanut")
	latest := awaitNotices(t, waiting.Client, "allergen_added", 2)[0]
	assert.Equal(t, []string{order.ID, bread.ID}, []string{latest.OrderID, latest.Product})
	assert.NotContains(t, latest.Text, "땅콩")
}

func TestWhoeverPaysWhileAnAllergenIsAddedIsWarnedOnce(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, crowd := w.OpenShop(), w.Customers(10)
	bread := shop.Sell(h.Bread(10))
	orders := each(crowd, func(customer *h.Customer) api.Order { return customer.Hold(bread, 1) })
	windows := make([]api.Window, len(crowd))
	for i, customer := range crowd {
		windows[i] = customer.OpenWindow(orders[i])
	}

	_, errs := h.AtOnce(len(crowd), func(i int) (api.Confirmation, error) {
		if err := crowd[i].Pay(ctx, api.Attempt{PortOne: windows[i]}); err != nil {
			return api.Confirmation{}, err
		}
		if i == 0 {
			assert.NoError(t, shop.Do(ctx, http.MethodPut, w.Main("/seller/stores/%s/products/%s", shop.ID, bread.ID),
				product{Product: h.Bread(10), Allergens: []string{"peanut"}}, http.StatusOK))
		}
		return crowd[i].Confirm(ctx, orders[i].PaymentID)
	})

	require.Equal(t, map[string]int{"ok": len(crowd)}, h.Tally(errs))
	for i, customer := range crowd {
		customer.Await(orders[i], api.Paid)
		awaitNotices(t, customer.Client, "allergen_added", 1)
	}
}
