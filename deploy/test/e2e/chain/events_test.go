package chain

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func feedOf(t *testing.T, client api.Client, after string) ([]api.StoreEvent, string) {
	t.Helper()
	events, next, err := client.Events(t.Context(), after)
	require.NoError(t, err)
	require.NotEmpty(t, next)
	return events, next
}

func typesOf(events []api.StoreEvent) (types []string) {
	for _, event := range events {
		types = append(types, string(event.Type))
	}
	return types
}

func TestTheFeedAndAWebhookTellTheSameStoryOfEachSale(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(func(store *api.Store) { store.ExternalID = "B-01" }), w.Customer()
	bread, receiver := shop.Sell(withSKU("BAG-1", 9)), shop.Subscribe()
	none, start := feedOf(t, shop.Client, "")
	assert.Empty(t, none)

	h.Must(customer.CancelOrder(ctx, customer.Hold(bread, 1).ID))(t) // It never becomes a sale.
	collected := customer.Buy(bread, 3)
	h.Must(shop.Accept(ctx, shop.ID, collected.ID))(t)
	h.Must(shop.RefundUnits(ctx, shop.ID, collected.ID, api.RefundRequest{Lines: []api.Line{bread.Times(1)}}))(t)
	customer.AwaitRefund(collected, api.RefundCompleted)
	h.Must(shop.Redeem(ctx, shop.ID, collected.PickupCode))(t)
	events, next := feedOf(t, shop.Client, start)

	require.Equal(t, []string{"order.paid", "order.accepted", "refund.requested", "refund.completed", "order.completed"}, typesOf(events))
	for i, want := range [][3]int64{{3, 0, 0}, {3, 0, 0}, {2, 6930, 0}, {2, 6930, 6930}, {2, 6930, 6930}} {
		store, order := events[i].Data.Store, events[i].Data.Order
		assert.Equal(t, []string{shop.ID, "B-01", collected.ID, collected.Number, "BAG-1"}, []string{store.ID, store.ExternalID, order.ID, order.Number, order.Lines[0].Sku})
		assert.Equal(t, want, [3]int64{int64(order.Lines[0].QuantityLeft), order.Amounts.RefundTotal, order.Amounts.Refunded})
		assert.EqualValues(t, 20_790, order.Amounts.Total)
		if i > 0 {
			assert.Greater(t, order.Version, events[i-1].Data.Order.Version)
		}
	}

	recalled := customer.Buy(shop.Sell(withSKU("BAG-2", 1)), 1)
	require.NoError(t, shop.Recall(ctx, shop.ID, recalled.Lines[0].ProductID, recalled.BusinessDate, "Glass in the flour"))
	customer.AwaitFullRefund(recalled)
	later, _ := feedOf(t, shop.Client, next)
	assert.ElementsMatch(t, []string{"order.paid", "order.recalled", "refund.requested", "order.cancelled", "refund.completed"}, typesOf(later))
	assert.True(t, later[1].Data.Order.Lines[0].Recalled)
	assert.ElementsMatch(t, append(events, later...), receiver.AwaitAccepted(10))
	for _, private := range []string{"Glass", collected.PickupCode, idOf(t, customer.Client)} {
		assert.NotContains(t, bodyOf(t, shop.Client, w.Main("/seller/events")), private)
	}
}

func TestEachReaderGetsTheirOwnStoresAndTheCounterNoAmounts(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, rival := w.OpenShop(), w.OpenShop()
	branch := shop.OpenBranch()
	for _, at := range []*h.Shop{shop, rival, branch} {
		w.Customer().Buy(at.Sell(h.Bread(1)), 1)
	}
	all, _ := feedOf(t, shop.Client, "")
	require.Len(t, all, 2)
	assert.Equal(t, []string{shop.ID, branch.ID}, []string{all[0].Data.Store.ID, all[1].Data.Store.ID})

	for _, manager := range []api.Client{branch.Hire("manager"), branch.Till("manager")} {
		events, _ := feedOf(t, manager, "")
		assert.Equal(t, all[1:], events)
	}
	for _, clerk := range []api.Client{branch.Hire("counter"), branch.Till("counter")} {
		events, _ := feedOf(t, clerk, "")
		require.Len(t, events, 1)
		assert.Equal(t, all[1].ID, events[0].ID)
		assert.NotContains(t, bodyOf(t, clerk, w.Main("/seller/events")), "amounts")
	}
	first := h.Must(api.Get[api.StoreEvents](ctx, shop.Client, w.Main("/seller/events?limit=1")))(t)
	rest, _ := feedOf(t, shop.Client, first.NextCursor)
	assert.True(t, first.HasMore)
	assert.Equal(t, all, append(first.Items, rest...))
	nothing, _ := feedOf(t, w.Seller(), "")
	assert.Empty(t, nothing)
	h.Refused(t, shop.Do(ctx, http.MethodGet, w.Main("/seller/events?after=%s", all[0].ID), nil, http.StatusOK), http.StatusUnprocessableEntity, "invalid_input")
}

func TestOnlyTheOwnerHearsOfPayoutsAndACursorCanGrowTooOld(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	receiver := shop.Subscribe(func(choices *api.WebhookChoices) { choices.EventTypes = []string{"payout.sent", "payout.paid"} })
	till := shop.Till("manager")
	_, old := feedOf(t, till, "")
	h.Must(shop.Redeem(ctx, shop.ID, w.Customer().Buy(shop.Sell(h.Bread(1)), 1).PickupCode))(t)
	w.Pass(14 * day)
	shop.AwaitStatements("sent")
	require.NoError(t, w.RunPayouts(ctx))
	w.Pass(day)
	statement := shop.AwaitStatements("paid")[0]

	owners, _ := feedOf(t, shop.Client, old)
	require.Equal(t, []string{"order.paid", "order.completed", "payout.sent", "payout.paid"}, typesOf(owners))
	assert.Equal(t, statement.ID, owners[3].Data.Payout.ID)
	assert.EqualValues(t, 6930, owners[3].Data.Payout.Amount)
	assert.ElementsMatch(t, owners[2:], receiver.AwaitAccepted(2))
	managers, recent := feedOf(t, till, old)
	assert.Equal(t, owners[:2], managers)

	w.Pass(16 * day)
	w.Stop("main-backend") // Pruning runs at each start.
	w.Start("main-backend")
	w.AwaitCount(devstack.MainBackend, 2, "store_events WHERE store_id = $1", shop.ID)
	h.Refused(t, till.Do(ctx, http.MethodGet, w.Main("/seller/events?after=%s", old), nil, http.StatusOK), http.StatusConflict, "cursor_expired")
	feedOf(t, till, recent)
	kept, _ := feedOf(t, shop.Client, "")
	assert.Equal(t, owners[2:], kept)
}
