package marketplace

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestOfSeveralEditsToWhatWasReadOneIsSaved(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(5))
	store := shop.Main("/seller/stores/%s", shop.ID)
	for address, body := range map[string]any{store: w.StoreDetails(), store + "/products/" + bread.ID: h.Bread(6)} {
		read := h.Must(shop.Send(ctx, http.MethodGet, address, nil))(t).Header.Get("ETag")
		require.NotEmpty(t, read)
		w.Customer().Buy(bread, 1) // A sale is no edit.

		_, errs := h.AtOnce(4, func(int) (struct{}, error) {
			return struct{}{}, shop.With("If-Match", read).Do(ctx, http.MethodPut, address, body, http.StatusOK)
		})

		assert.Equal(t, 3, h.Tally(errs)["precondition_failed"], address)
		assert.NoError(t, shop.Do(ctx, http.MethodPut, address, body, http.StatusOK), "If-Match is optional")
	}
}

func TestARepeatedCreateOrPickupHasOneEffect(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	order := w.Customer().Buy(shop.Sell(h.Bread(1)), 1)
	for name, call := range map[string]func(api.Client) string{
		"store":   func(c api.Client) string { return h.Must(c.CreateStore(ctx, w.StoreDetails()))(t).ID },
		"product": func(c api.Client) string { return h.Must(c.CreateProduct(ctx, shop.ID, h.Bread(2)))(t).ID },
		"pickup":  func(c api.Client) string { return h.Must(c.Redeem(ctx, shop.ID, order.PickupCode))(t).ID },
	} {
		keyed := shop.With("Idempotency-Key", unique())
		first := call(keyed)
		assert.Equal(t, first, call(keyed), name)
	}

	assert.Len(t, h.Must(api.All[api.Store](ctx, shop.Client, shop.Main("/seller/stores")))(t), 2)
	assert.Len(t, h.Must(w.Store(ctx, shop.ID))(t).Offers, 2)
	h.Refused(t, h.ErrorOf(shop.With("Idempotency-Key", unique()).Redeem(ctx, shop.ID, order.PickupCode)), http.StatusConflict, "already_picked_up")
}

func TestAnOrderIsRefusedOnlyIfItsTotalHasRisen(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	place := func(expected int64) (api.Order, error) {
		basket := api.Basket{StoreID: bread.Shop.ID, Lines: []api.Line{bread.Times(2)}, ExpectedTotal: expected}
		return api.Call[api.Order](ctx, customer.Client, http.MethodPost, w.Main("/orders"), basket, http.StatusCreated)
	}

	h.Refused(t, h.ErrorOf(place(13_850)), http.StatusConflict, "price_changed")
	assert.Equal(t, h.Units{Quantity: 5}, bread.Units())
	for _, expected := range []int64{13_860, 20_000} {
		assert.EqualValues(t, 13_860, h.Must(place(expected))(t).Total)
	}
}

func TestOnlyAnUnpublishedStoreWithoutOrdersIsRemoved(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	unused, used := w.OpenShop(), w.OpenShop()
	w.Customer().Hold(used.Sell(h.Bread(1)), 1)
	remove := func(shop *h.Shop) error {
		return shop.Do(ctx, http.MethodDelete, shop.Main("/seller/stores/%s", shop.ID), nil, http.StatusNoContent)
	}
	for _, shop := range []*h.Shop{unused, used} {
		require.Error(t, remove(shop))
		require.NoError(t, shop.Do(ctx, http.MethodPost, shop.Main("/seller/stores/%s/unpublish", shop.ID), nil, http.StatusOK))
	}

	h.Refused(t, remove(used), http.StatusConflict, "store_has_orders")
	require.NoError(t, remove(unused))
	w.Forget(unused)

	assert.Empty(t, h.Must(api.All[api.Store](ctx, unused.Client, unused.Main("/seller/stores")))(t))
	h.Refused(t, h.ErrorOf(unused.Publish(ctx, unused.ID)), http.StatusNotFound, "not_found")
}
