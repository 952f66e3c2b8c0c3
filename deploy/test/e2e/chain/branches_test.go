package chain

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAChainIsOneListOneDashboardAndOneSettlement(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	first, customer := w.OpenShop(), w.Customer()
	shops := []*h.Shop{first, first.OpenBranch(), first.OpenBranch()}
	items := []h.Item{shops[0].Sell(h.Bread(10)), shops[1].Sell(h.Bread(10)), shops[2].Sell(h.Bread(10))}
	w.Customer().Buy(w.OpenShop().Sell(h.Bread(1)), 1) // A rival's.
	var newestFirst []string
	buy := func(branch, quantity int) (order api.Order) {
		h.Eventually(t, func(c *assert.CollectT) {
			order = h.Must(customer.PlaceOrder(ctx, shops[branch].ID, items[branch].Times(quantity)))(c)
		})
		newestFirst = slices.Insert(newestFirst, 0, order.ID)
		return customer.PayFor(order)
	}
	old := buy(0, 1)
	h.Must(first.Redeem(ctx, first.ID, old.PickupCode))(t)
	h.Must(first.Redeem(ctx, shops[1].ID, buy(1, 2).PickupCode))(t)
	w.Pass(8 * day)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE store_id = ANY ($1)", []string{shops[0].ID, shops[1].ID})
	buy(2, 1)
	h.Must(first.Accept(ctx, first.ID, buy(0, 3).ID))(t)
	buy(1, 1)
	cancelled := buy(2, 2)
	h.Must(customer.CancelOrder(ctx, cancelled.ID))(t)
	customer.AwaitFullRefund(cancelled)
	listed := func(client api.Client, query string) (ids []string) {
		for address := w.Main("/seller/orders?limit=2&%s", query); ; {
			page := h.Must(api.Get[api.Page[api.StoreOrder]](ctx, client, address))(t)
			for _, order := range page.Items {
				ids = append(ids, order.ID)
			}
			if page.NextCursor == "" {
				return ids
			}
			address = w.Main("/seller/orders?limit=2&%s&cursor=%s", query, page.NextCursor)
		}
	}

	assert.Equal(t, newestFirst, listed(first.Client, ""))
	assert.Equal(t, newestFirst[1:4], listed(first.Client, "status=paid,accepted"))
	assert.Equal(t, newestFirst[:1], listed(first.Client, "refund_status=completed"))
	assert.Equal(t, newestFirst[4:], listed(first.Client, "to="+old.BusinessDate))
	assert.Equal(t, newestFirst[5:], listed(first.Client, "number="+old.Number))
	assert.Equal(t, []string{newestFirst[1], newestFirst[4]}, listed(shops[1].Hire("counter"), ""))
	assert.Empty(t, listed(w.Seller(), ""))

	board := h.Must(api.Get[mainapi.ChainDashboard](ctx, first.Client, w.Main("/seller/dashboard?limit=2")))(t)
	assert.Equal(t, mainapi.Activity{ToAccept: 2, ToHandOver: 1, Available: 25, Sold: 5}, board.Total)
	require.Len(t, board.Items, 2)
	assert.Equal(t, []any{first.ID, true, 1, 7}, []any{board.Items[0].StoreID, board.Items[0].TakingOrders, board.Items[0].ToHandOver, board.Items[0].Available})
	rest := h.Must(api.Get[mainapi.ChainDashboard](ctx, first.Client, w.Main("/seller/dashboard?limit=2&cursor=%s", board.NextCursor)))(t)
	require.Len(t, rest.Items, 1)
	assert.Equal(t, []any{shops[2].ID, 1, ""}, []any{rest.Items[0].StoreID, rest.Items[0].Sold, rest.NextCursor})

	period := w.Main("/seller/settlement?from=%s&to=%s", old.BusinessDate, cancelled.BusinessDate)
	settlement := h.Must(api.Get[mainapi.ChainSettlement](ctx, first.Client, period+"&limit=1"))(t)
	assert.Equal(t, mainapi.PeriodTotals{Gross: 69_300, Refunded: 13_860, Net: 55_440, Orders: 6, MealsSaved: 3}, settlement.Total)
	var nets []int64
	for _, branch := range h.Must(api.All[mainapi.BranchSettlement](ctx, first.Client, period))(t) {
		nets = append(nets, branch.Net)
	}
	assert.Equal(t, []int64{27_720, 20_790, 6930}, nets)
}
