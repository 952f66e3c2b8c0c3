package gateways

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// outcome asks without a login. The answer must have no other field.
func outcome(t *testing.T, w *h.World, paymentID string) (string, error) {
	answer, err := api.Get[map[string]string](t.Context(), w.Client, w.Payment("/payments/%s/outcome", paymentID))
	assert.LessOrEqual(t, len(answer), 1)
	return answer["outcome"], err
}

func TestABrowserWithoutALoginIsToldWhatBecameOfThePayment(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShopAt("TOSSPAYMENTS"), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	told := func() string { return h.Must(outcome(t, w, order.PaymentID))(t) }
	h.Refused(t, h.ErrorOf(outcome(t, w, "neverHeardOf")), http.StatusNotFound, "not_found")

	assert.Equal(t, "not_paid", told())
	customer.Attempt(api.Attempt{PortOne: window, Outcome: "closed", Webhook: new(false)})
	assert.Equal(t, "failed", told())
	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order), Webhook: new(false)})
	assert.Equal(t, "paid", told())
	customer.Await(order, api.Paid)

	shop.Inject(api.Faults{DeferRefunds: 1})
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	h.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, 1, w.BooksOf(order).RefundsRequested) })
	assert.Equal(t, "refund_due", told())
	h.Must(w.ResolveRefund(ctx, order.PaymentID, "succeeded", api.WithoutWebhook))(t)
	assert.Equal(t, "refunded", told())
}

func TestAPaymentThatCameTooLateIsNotCalledPaid(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShopAt("KCP_V2"), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)

	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})

	assert.Contains(t, []string{"refund_due", "refunded"}, h.Must(outcome(t, w, order.PaymentID))(t))
	customer.AwaitFullRefund(order)
}

func TestNothingIsSaidOfAPaymentWhilePortOneCannotBeAsked(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShopAt("KCP_V2"), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	require.NoError(t, w.RevokeSecret(ctx, shop.Merchant))
	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})

	_, err := outcome(t, w, order.PaymentID)

	h.Refused(t, err, http.StatusServiceUnavailable, "dependency_unavailable")
	assert.NotContains(t, err.Error(), "secret")
	shop.UseMerchant(h.Must(w.ReissueSecret(ctx, shop.Merchant))(t))
	assert.Equal(t, "paid", h.Must(outcome(t, w, order.PaymentID))(t))
}
