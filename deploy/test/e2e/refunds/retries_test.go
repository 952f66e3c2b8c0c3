package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARefundThatTheProviderRefusesIsTriedAgainAfterMinutesAndThenHours(t *testing.T) {
	w := h.Isolated(t)
	s := failOne(t, w, api.Faults{FailRefunds: 6})

	for i, wait := range []time.Duration{5 * time.Minute, 15 * time.Minute, time.Hour} {
		w.Pass(wait)
		awaitBooks(t, w.World, s.order, api.Books{RefundsFailed: 4 + i})
		w.AwaitSQL(devstack.PaymentBackend, "SELECT refund_status = 'failed' FROM payments WHERE id = $1", s.order.PaymentID)
	}
	w.Pass(3 * time.Hour)

	s.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice)
	assert.Len(t, w.Critical(s.order.PaymentID), 1)
	assert.Len(t, noticesOf(t, s.customer.Client, s.order)["refund_delayed"], 1)
}

func TestTheOrderIsPendingAgainWhilePaymentBackendRetriesByItself(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := sell(w.World, 1)
	require.NoError(t, w.RevokeSecret(ctx, s.shop.Merchant))
	s.cancel(t)
	s.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	w.Critical(s.order.PaymentID)
	s.shop.Inject(api.Faults{DeferRefunds: 1})

	s.shop.UseMerchant(h.Must(w.ReissueSecret(ctx, s.shop.Merchant))(t))

	s.awaitRefund(t, api.RefundPending, unitPrice, 0)
	awaitBooks(t, w.World, s.order, api.Books{RefundsRequested: 1})
	h.Must(w.ResolveRefund(ctx, s.order.PaymentID, "succeeded", api.WithoutWebhook))(t)
	s.customer.AwaitFullRefund(s.order)
}

func TestARefundWaitsAsLongAsPortOneAsks(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 1)
	w.AwaitQuiet()
	s.shop.Inject(api.Faults{RateLimited: true, RetryAfterSeconds: 2})

	s.cancel(t)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.GreaterOrEqual(c, h.Must(w.PaymentCalls(t.Context(), s.order.PaymentID))(c).RateLimited, 2)
	})
	s.shop.Inject(api.Faults{})

	s.customer.AwaitFullRefund(s.order)
	assert.Zero(t, h.Must(w.PaymentCalls(t.Context(), s.order.PaymentID))(t).TooEarly)
}

func TestAChargeWithAnExemptPartIsNoSaleAndGoesBack(t *testing.T) {
	w := h.Shared(t)
	customer := w.Customer()
	order := customer.Hold(w.OpenShop().Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	window.TaxFreeAmount = 1000

	customer.Attempt(api.Attempt{PortOne: window})

	customer.AwaitFullRefund(order)
	assert.EqualValues(t, 1000, h.Must(w.Breakdown(t.Context(), order.PaymentID))(t).RefundedTaxFree)
}
