//go:build load

package marketplace

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func purchases(t *testing.T, customers []*h.Customer, items []h.Item, count int) []api.Order {
	t.Helper()
	orders := make([]api.Order, count)
	buyers, ctx := errgroup.WithContext(t.Context())
	for first, customer := range customers {
		buyers.Go(func() (err error) {
			for i := first; i < count && err == nil; i += len(customers) {
				orders[i], err = purchase(ctx, customer, items[i%len(items)], 1+i%3)
			}
			return err
		})
	}
	require.NoError(t, buyers.Wait())
	return orders
}

func TestSettlementOverManyOrdersHalfOfThemArchivedEqualsTheGatewaysBooks(t *testing.T) {
	const buyers, collectEvery, refundEvery = 10, 25, 50
	half := h.Size(300, 2500)
	w, ctx := h.Bulk(t), t.Context()
	shop := w.OpenShop(autoAccepting)
	var customers []*h.Customer
	var items []h.Item
	for i := range int64(buyers) {
		customers = append(customers, w.CustomerAs(api.Person{Role: api.Customer, Name: unique(), Email: new("")}))
		bread := h.Bread(2 * half)
		bread.ListPrice += 130 * i
		items = append(items, sell(t, shop, product{Product: bread}))
	}
	meals := 0
	tradeForADay := func() []api.Order {
		orders := purchases(t, customers, items, half)
		for i, order := range orders {
			if i%collectEvery == 0 {
				h.Must(shop.Redeem(ctx, shop.ID, customers[i%buyers].Reload(order).PickupCode))(t)
				meals += order.Lines[0].Quantity
			}
			if i%refundEvery == 0 { // Each of these has been collected.
				unit := api.Line{ProductID: order.Lines[0].ProductID, Quantity: 1}
				h.Must(shop.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{unit}}))(t)
				meals--
			}
		}
		w.AwaitCount(devstack.MainBackend, 0, "orders WHERE refund_status = 'pending'")
		return orders
	}

	old := tradeForADay()
	w.Pass(day)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE ended_at IS NULL")
	w.Pass(week + time.Minute)
	awaitLiveOrders(t, w, shop, 0)
	awaitOffers(t, shop)
	tradeForADay()
	awaitLiveOrders(t, w, shop, half)
	require.Equal(t, half, countArchived(t, w, old))

	want := totals{MealsSaved: meals}
	for _, books := range h.Must(w.MerchantBooks(ctx, shop.Merchant))(t) {
		want.Gross, want.Refunded, want.Orders = want.Gross+books.Charged, want.Refunded+books.Refunded, want.Orders+1
	}
	want.Net = want.Gross - want.Refunded
	counted := want.Orders
	require.Equal(t, 2*half, counted)
	require.Positive(t, want.Refunded)
	for name, heading := range map[string]string{"settlement": "amount", "weekly-revenue": "net"} {
		assert.Equal(t, want, h.Must(api.Get[totals](ctx, shop.Client, report(w.World, shop, name)))(t), name)
		var net int64
		for _, cell := range column(t, shop, report(w.World, shop, name+".csv"), heading) {
			net += h.Must(strconv.ParseInt(cell, 10, 64))(t)
		}
		assert.Equal(t, want.Net, net, name)
	}
}
