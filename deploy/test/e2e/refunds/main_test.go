// Package refunds tests that every charge ends as a meal or is refunded exactly once, whatever fails.
// The gateway's own books are the judge.
package refunds

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	mainBackend    = string(devstack.MainBackend)
	paymentBackend = string(devstack.PaymentBackend)

	unitPrice = int64(6930)

	// ordersEach is the default limit for one customer.
	ordersEach = 10
)

func TestMain(m *testing.M) { h.Main(m) }

// sale is one paid order at a shop of its own.
type sale struct {
	shop     *h.Shop
	bread    h.Item
	customer *h.Customer
	order    api.Order
}

func sell(w *h.World, units int) sale {
	s := sale{shop: w.OpenShop(), customer: w.Customer()}
	s.bread = s.shop.Sell(h.Bread(5))
	s.order = s.customer.Buy(s.bread, units)
	return s
}

func (s sale) cancel(t *testing.T) {
	t.Helper()
	h.Must(s.customer.CancelOrder(t.Context(), s.order.ID))(t)
}

func (s sale) refundOne(t *testing.T) {
	t.Helper()
	h.Must(s.shop.RefundUnits(t.Context(), s.shop.ID, s.order.ID, api.RefundRequest{Lines: []api.Line{s.bread.Times(1)}}))(t)
}

// awaitRefund waits until the customer's order shows the refund.
func (s sale) awaitRefund(t *testing.T, status api.RefundStatus, amount, paidBack int64) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		refund := h.Must(s.customer.Order(t.Context(), s.order.ID))(c).Refund
		assert.Equal(c, []any{status, amount, paidBack}, []any{refund.Status, refund.Amount, refund.Refunded})
	})
}

// failOne has the refund of one of three units fail at a gateway that has the faults.
func failOne(t *testing.T, w *h.IsolatedWorld, faults api.Faults) sale {
	s := sell(w.World, 3)
	s.shop.Inject(faults)
	s.refundOne(t)
	s.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	w.Critical(s.order.PaymentID)
	return s
}

type notice struct {
	Kind    string `json:"kind"`
	OrderID string `json:"order_id"`
	Text    string `json:"text"`
}

// noticesOf returns what an account has been told of an order, by kind.
func noticesOf(t *testing.T, account api.Client, order api.Order) map[string][]string {
	texts := map[string][]string{}
	for _, n := range h.Must(api.All[notice](t.Context(), account, account.Main("/me/notices")))(t) {
		if n.OrderID == order.ID {
			texts[n.Kind] = append(texts[n.Kind], n.Text)
		}
	}
	return texts
}

// sellMany opens a shop with that many paid orders.
func sellMany(t *testing.T, w *h.World, count int) *h.Shop {
	shop, ctx := w.OpenShop(), t.Context()
	bread := shop.Sell(h.Bread(count))
	var buyers errgroup.Group
	buyers.SetLimit(8)
	for _, customer := range w.Customers(count / ordersEach) {
		buyers.Go(func() error {
			for range ordersEach {
				if _, err := customer.Purchase(ctx, shop.ID, bread.Times(1), api.WithoutWebhook); err != nil {
					return err
				}
			}
			return nil
		})
	}
	require.NoError(t, buyers.Wait())
	return shop
}

// awaitAllRefunded waits until the gateway has given back each of the shop's charges, in one refund.
func awaitAllRefunded(t *testing.T, w *h.World, shop *h.Shop, count int) {
	h.Eventually(t, func(c *assert.CollectT) {
		books := h.Must(w.MerchantBooks(t.Context(), shop.Merchant))(c)
		require.Len(c, books, count)
		for _, payment := range books {
			require.Equal(c, api.Books{PaymentID: payment.PaymentID, Charged: 6930, Refunded: 6930, RefundCount: 1}, payment)
		}
	})
}

func awaitBooks(t *testing.T, w *h.World, order api.Order, want api.Books) {
	t.Helper()
	want.PaymentID, want.Charged = order.PaymentID, order.Total
	h.Eventually(t, func(c *assert.CollectT) { assert.Equal(c, want, h.Must(w.Books(t.Context(), order.PaymentID))(c)) })
}

// listed waits for the order's refund among those that a service shows operators under the status.
func listed(t *testing.T, w *h.World, serviceURL string, status api.RefundStatus, order api.Order) (found api.OwedRefund) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		for _, refund := range h.Must(w.Operator.Refunds(t.Context(), serviceURL, status))(c) {
			if refund.PaymentID == order.PaymentID {
				found = refund
			}
		}
		assert.NotZero(c, found, "%s does not list the refund as %s", serviceURL, status)
	})
	return found
}

func awaitBreaker(t *testing.T, w *h.World, serviceURL, name, state string) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, state, h.Must(w.Health(t.Context(), serviceURL))(c).Breaker(name))
	})
}
