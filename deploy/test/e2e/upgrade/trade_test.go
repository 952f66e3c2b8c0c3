//go:build upgrade

package upgrade

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// keep notes an order for reading.
func (m *home) keep(order api.Order) api.Order {
	m.orders = append(m.orders, order)
	return order
}

func (m *home) collect(shop *h.Shop, order api.Order) {
	h.Must(shop.Redeem(m.t.Context(), shop.ID, order.PickupCode))(m.t)
}

// failRefund cancels a new order, and has PortOne refuse its refund.
func (m *home) failRefund() api.Order {
	order := m.keep(m.regular.Buy(m.bread, 1))
	m.bakery.Inject(api.Faults{RefuseRefunds: 1})
	m.w.Critical(order.PaymentID)
	h.Must(m.regular.CancelOrder(m.t.Context(), order.ID))(m.t)
	return m.regular.AwaitRefund(order, api.RefundFailed)
}

// tradeADay ends orders in every way, and goes on to the next noon.
func (m *home) tradeADay() {
	t, w, ctx, buyer := m.t, m.w, m.t.Context(), m.regular
	m.send(buyer.Client, http.MethodGet, w.Main("/stores/%s", m.bakery.ID), nil)

	mixed := m.keep(buyer.PayFor(h.Must(buyer.PlaceOrder(ctx, m.bakery.ID, m.bread.Times(3), m.salad.Times(2)))(t)))
	h.Refused(t, h.ErrorOf(m.newcomer.PlaceOrder(ctx, m.bakery.ID, m.salad.Times(1))), http.StatusConflict, "sold_out")
	m.collect(m.bakery, mixed)
	m.send(m.bakery.Client, http.MethodPost, w.Main("/seller/stores/%s/orders/%s/refund", m.bakery.ID, mixed.ID), object{"lines": []api.Line{m.bread.Times(1)}})
	buyer.AwaitRefund(mixed, api.RefundCompleted)

	cancelled := m.keep(buyer.Buy(m.bread, 2))
	h.Must(m.bakery.CancelAsSeller(ctx, m.bakery.ID, cancelled.ID, api.Cancellation{Reason: "오븐 고장"}))(t)
	buyer.AwaitFullRefund(cancelled)
	settled := m.failRefund()
	h.Must(w.Operator.SettleRefund(ctx, w.PaymentURL, settled.PaymentID, api.Settlement{Note: "Paid at the counter"}))(t)
	buyer.AwaitRefund(settled, api.RefundCompleted)

	missed, forgiven, unpaid := m.keep(buyer.Buy(m.bread, 1)), m.keep(buyer.Buy(m.coffee, 1)), m.keep(buyer.Hold(m.bread, 1))
	h.Must(m.bakery.Accept(ctx, m.bakery.ID, missed.ID))(t)
	buyer.OpenWindow(unpaid)
	m.passDays(1)
	buyer.Await(unpaid, api.Cancelled)
	buyer.Await(missed, api.NoShow)
	buyer.AwaitRefund(forgiven, api.RefundCompleted)
	w.Excuse(forgiven) // The closing check needs the order's no-show policy, which the first release did not keep.
}

// tradeToday leaves orders open, a refund failed, and a follower told of new stock.
func (m *home) tradeToday() {
	t, w, ctx, buyer := m.t, m.w, m.t.Context(), m.regular
	unpaid := m.keep(buyer.Hold(m.bread, 1))
	w.Pass(10 * time.Minute)
	buyer.Await(unpaid, api.Lapsed)
	for _, q := range []string{"샐러드", "bakery"} {
		m.send(buyer.Client, http.MethodGet, w.Main("/stores?q=%s", url.QueryEscape(q)), nil)
	}
	accepted := m.keep(buyer.Buy(m.salad, 2))
	h.Must(m.bakery.Accept(ctx, m.bakery.ID, accepted.ID))(t)
	h.Must(m.bakery.AdjustStock(ctx, m.bakery.ID, m.salad.ID, 1))(t)
	w.Excuse(m.failRefund())
	m.keep(buyer.Buy(m.coffee, 1)) // The suspension cancels it.

	placed := m.sendWithKey(buyer.Client, w.Main("/orders"), api.Basket{StoreID: m.bakery.ID, Lines: []api.Line{m.bread.Times(3)}})
	require.NoError(t, json.Unmarshal(placed.Body, &m.toCollect))
	m.toCollect = m.keep(buyer.PayFor(m.toCollect))
	m.sendWithKey(m.bakery.Client, w.Main("/seller/stores/%s/products/%s/stock-adjustments", m.bakery.ID, m.bread.ID), object{"delta": 5})
	m.sendWithKey(w.Operator, w.MainURL+"/api/ops/orders/"+m.toCollect.ID+"/refund", object{"lines": []api.Line{m.bread.Times(1)}})
	buyer.AwaitRefund(m.toCollect, api.RefundCompleted)
	w.AwaitCount(devstack.MainBackend, 1, "offer_quiet_periods WHERE kind = 'back_in_stock'")
}

func (m *home) sendWithKey(client api.Client, address string, body any) api.Exchange {
	client = client.With("Idempotency-Key", rand.Text())
	exchange := m.send(client, http.MethodPost, address, body)
	m.keyed = append(m.keyed, keyedWrite{exchange, client})
	return exchange
}

// passDays waits for the job that opens the stores.
func (m *home) passDays(days int) {
	m.w.Pass(time.Duration(days) * day)
	h.Eventually(m.t, func(c *assert.CollectT) {
		for _, shop := range []*h.Shop{m.bakery, m.suspended} {
			assert.True(c, h.Must(shop.Dashboard(m.t.Context(), shop.ID))(c).TakingOrders)
		}
	})
}
