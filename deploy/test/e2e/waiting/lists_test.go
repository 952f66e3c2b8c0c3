package waiting

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestJoiningAgainKeepsThePlaceAndLeavingGivesItUp(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	limited := h.Bread(0)
	limited.MaxPerCustomer = new(10)
	bread := w.OpenShop().Sell(limited)
	waiting := line(t, w, bread, 1, 1)

	changed := h.Must(waiting[0].Wait(ctx, bread.ID, 2))(t)
	assert.Equal(t, []int{1, 2}, []int{changed.Position, changed.Quantity})
	h.Refused(t, h.ErrorOf(waiting[0].Wait(ctx, bread.ID, 11)), http.StatusConflict, "purchase_limit_reached")
	for range 2 {
		require.NoError(t, waiting[0].StopWaiting(ctx, bread.ID))
	}
	await(t, bread, figures{Waiting: 1})
	assert.Equal(t, 2, h.Must(waiting[0].Wait(ctx, bread.ID, 1))(t).Position)
	assert.Equal(t, 1, positionOf(t, waiting[1]))
}

func TestAnAccountIsOnAtMostTenLists(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	var items []h.Item
	for range 12 {
		items = append(items, shop.Sell(h.Bread(0)))
	}

	_, errs := h.AtOnce(len(items), func(i int) (api.Place, error) { return customer.Wait(ctx, items[i].ID, 1) })

	assert.Equal(t, 2, h.Tally(errs)["too_many_waiting_lists"])
	assert.Len(t, h.Must(customer.Places(ctx))(t), 10)
}

func TestAPausedStoreKeepsTheUnitsForItsList(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(0))
	first := line(t, w, bread, 1)[0]
	require.NoError(t, shop.Do(ctx, http.MethodPost, w.Main("/seller/stores/%s/unpublish", shop.ID), nil, http.StatusOK))

	restock(t, bread, 1)
	await(t, bread, figures{Reserved: 1, Waiting: 1})
	restock(t, bread, -1)
	await(t, bread, figures{Waiting: 1})
	restock(t, bread, 1)
	h.Must(shop.Publish(ctx, shop.ID))(t)

	first.AwaitTurn()
}

func TestListsEndWithTheSalesAndCountAsDemand(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, closing := w.OpenShop(), w.OpenShop()
	bread, cake, pie, buyer := shop.Sell(h.Bread(1)), shop.Sell(h.Bread(0)), closing.Sell(h.Bread(0)), w.Customer()
	order := buyer.Buy(bread, 1)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	first := line(t, w.World, bread, 2, 1)[0]
	for _, item := range []h.Item{cake, pie} {
		h.Must(first.Wait(ctx, item.ID, 1))(t)
	}

	require.NoError(t, shop.Recall(ctx, shop.ID, cake.ID, order.BusinessDate, "Mould"))
	require.NoError(t, closing.CloseStore(ctx, closing.ID, ""))
	assert.Len(t, h.Must(first.Places(ctx))(t), 1)
	h.Refused(t, h.ErrorOf(first.Wait(ctx, cake.ID, 1)), http.StatusConflict, "product_recalled")
	w.PassUntil(order.PickupEndsAt)

	assert.Zero(t, positionOf(t, first))
	h.Refused(t, h.ErrorOf(first.Wait(ctx, bread.ID, 1)), http.StatusConflict, "store_closed")
	w.AwaitCount(devstack.MainBackend, 0, "waiting_entries WHERE store_id = ANY ($1)", []string{shop.ID, closing.ID})
	outlook := h.Must(api.Get[mainapi.Outlook](ctx, shop.Client, w.Main("/seller/stores/%s/products/%s/outlook", shop.ID, bread.ID)))(t)
	assert.Equal(t, 4, outlook.SuggestedQuantity, "one was sold, and three were wanted")
}
