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

func TestTheDeskFindsTheWorstStoreReadsItsRatingsAndRecallsItsProduct(t *testing.T) {
	w, ctx := h.Isolated(t).World, t.Context() // Other tests' stores could fill the rankings.
	shop, name := openNamedShop(w)
	bread, customer := shop.Sell(h.Bread(6)), w.Customer()
	var orders []api.Order
	for _, stars := range []int{1, 1, 2, 2, 3} {
		order := customer.Buy(bread, 1)
		h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
		h.Must(customer.Rate(ctx, order.ID, stars, "stale"))(t)
		orders = append(orders, order)
	}
	h.Must(customer.Complain(ctx, orders[0].ID, "quality", markup))(t)
	b := openDesk(t, w, phone, "support")

	b.click("Stores", "Worst stores")
	b.sees(name)
	assert.Contains(t, b.text(".columns > :first-child"), name+"1.85", "its average and its ratings")
	assert.Contains(t, b.text(".columns > :last-child"), name+"15", "its complaints and its orders")
	b.click(name)
	b.figure("Average", "1.8")
	b.sees(" · 5", "Poor quality", markup)

	b.click("Manage the store", "Recall a product")
	b.pick("Product", "Bread bag")
	b.pick("Business day", "2020-01-01")
	b.fill("Reason", "Mould")
	b.sees("This cannot be undone.")
	b.expectRefusal(http.StatusUnprocessableEntity, "/recall")
	b.click("Recall and refund")
	b.sees("not on sale on that")
	b.pick("Business day", orders[0].BusinessDate)
	b.click("Recall and refund")
	b.sees("The product is recalled.")
	for _, order := range orders {
		assert.Equal(t, order.Total, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)
	}
}

func TestTheDeskSuspendsAStoreWithOrWithoutItsSellersOthers(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, name := openNamedShop(w)
	branch := h.Must(shop.CreateStore(ctx, w.StoreDetails()))(t)
	require.NoError(t, shop.SetPaymentInfo(ctx, branch.ID, shop.Merchant))
	h.Must(shop.Publish(ctx, branch.ID))(t)
	statuses := func() (both [2]string) {
		for i, id := range []string{shop.ID, branch.ID} {
			both[i] = h.Must(api.Get[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s", id)))(t).Status
		}
		return both
	}
	b := openDesk(t, w, phone, "support")

	b.searchFor(name)
	b.click(name, "Suspend")
	b.sees("Tell finance")
	b.click("Suspend")
	b.sees("Lift the suspension")
	assert.Equal(t, [2]string{"suspended", "published"}, statuses())

	b.click("Lift the suspension", "Lift the suspension")
	b.sees("The suspension is lifted.")
	b.click("Suspend", "Also suspend this seller's other stores", "Suspend")
	b.sees("Lift the suspension")
	assert.Equal(t, [2]string{"suspended", "suspended"}, statuses())
}
