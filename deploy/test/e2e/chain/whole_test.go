package chain

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// importChain opens branches from one file, on the first shop's PortOne account. It returns each one's product P1.
func importChain(t *testing.T, w *h.World, first *h.Shop, branches, products int) (breads []h.Item) {
	ctx := t.Context()
	h.Must(first.Import(ctx, h.Must(api.Workbook(storeRows(w, branches), productRows(products)))(t)))(t)
	var ids []string
	for _, store := range storesOf(t, first.Client) {
		if store.ID == first.ID {
			continue
		}
		branch, catalogue := first.Adopt(store.ID), productsOf(t, first.Client, store.ID)
		branch.Remember(first.Merchant)
		require.Len(t, catalogue, products)
		require.Equal(t, "P1", catalogue[0].Sku)
		ids, breads = append(ids, store.ID), append(breads, h.Item{ID: catalogue[0].ID, Shop: branch})
	}
	require.Len(t, ids, branches)
	h.Must(first.SharePaymentInfo(ctx, first.Merchant, ids...))(t)
	h.Must(first.PublishAll(ctx, ids...))(t)
	return breads
}

func TestAChainFromOneFileSellsWhatItsTillsCountAndHearsOfEveryOrder(t *testing.T) {
	// Together, the tills send more than their one address may.
	const onTheShelf, buyersEach, countsEach = 2, 4, 35
	branches, products := h.Size(4, 40), h.Size(20, 200)
	w, ctx := h.Isolated(t), t.Context()
	owner := w.OpenShop()
	breads, receiver := importChain(t, w.World, owner, branches, products), owner.Subscribe()
	clerk, customers := breads[0].Shop.Hire("counter"), w.Customers(branches*buyersEach)
	shelf := make([]api.Count, products)
	for i := range shelf {
		shelf[i] = api.Count{Sku: fmt.Sprint("P", i+1), Available: onTheShelf}
	}
	counted := w.Time()
	var tills []api.Client
	for _, bread := range breads {
		till := bread.Shop.Till("counter")
		h.Must(till.SetStock(ctx, bread.Shop.ID, counted, shelf...))(t)
		tills = append(tills, till)
	}
	w.Reconfigure(devstack.Settings{"RATE_LIMIT_EXEMPT": "192.0.2.0/24"})
	w.Spoil() // The address has used some of its allowance.
	w.Pass(time.Second)

	orders, errs := h.AtOnce(len(customers)+len(tills), func(i int) (none api.Order, err error) {
		bread := breads[i%branches]
		if i < len(customers) {
			return customers[i].Purchase(ctx, bread.Shop.ID, bread.Times(1), api.WithWebhook)
		}
		for sent := 0; sent < countsEach && err == nil; sent++ {
			_, err = tills[i%branches].SetStock(ctx, bread.Shop.ID, counted, shelf[:5]...)
		}
		return none, err
	})

	for _, err := range errs[len(customers):] {
		require.NoError(t, err, "a till")
	}
	require.Equal(t, branches*(buyersEach-onTheShelf), h.Tally(errs)["sold_out"], "%v", h.Tally(errs))
	var paid []string
	var collected api.Order
	for i, order := range orders {
		if errs[i] == nil && order.Status == api.Paid {
			paid = append(paid, order.ID)
			if i%branches == 0 {
				collected = customers[i].Reload(order)
			}
		}
	}
	require.Len(t, paid, branches*onTheShelf)
	for _, bread := range breads {
		assert.Equal(t, h.Units{Quantity: onTheShelf, Sold: onTheShelf}, bread.Units())
	}
	var heard []string
	for _, event := range receiver.AwaitAccepted(len(paid)) {
		assert.EqualValues(t, "order.paid", event.Type)
		heard = append(heard, event.Data.Order.ID)
	}
	assert.ElementsMatch(t, paid, heard)
	assert.Equal(t, collected.ID, h.Must(clerk.Redeem(ctx, breads[0].Shop.ID, collected.PickupCode))(t).ID)
}
