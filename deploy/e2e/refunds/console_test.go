package refunds

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack"
	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

const reconcileInterval = 5 * time.Minute

func (s sale) assertRefundedInConsole(t *testing.T) {
	t.Helper()
	order := s.customer.Await(s.order, api.Cancelled)
	assert.Equal(t, api.Refund{Status: api.RefundCompleted, Amount: order.Total, Refunded: order.Total}, order.Refund)
	var refusal *api.Problem
	require.ErrorAs(t, h.ErrorOf(s.shop.Redeem(t.Context(), s.shop.ID, s.order.PickupCode)), &refusal)
	assert.Equal(t, 4, refusal.Status/100, "the code no longer works")
}

func TestAConsoleRefundCancelsTheOrder(t *testing.T) {
	w := h.Shared(t)
	s := sell(w, 1)

	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, s.order.Total, api.WithWebhook))(t)

	s.assertRefundedInConsole(t)
}

func TestAConsoleRefundInTwoHalvesCancelsTheOrderWithTheSecond(t *testing.T) {
	w := h.Shared(t)
	s := sell(w, 2)
	half := s.order.Total / 2

	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, half, api.WithWebhook))(t)
	order := s.customer.AwaitRefund(s.order, api.RefundCompleted)
	assert.Equal(t, api.Paid, order.Status)
	assert.Equal(t, half, order.Refund.Refunded)
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, half, api.WithWebhook))(t)

	s.assertRefundedInConsole(t)
}

func TestACancellationAfterAnUnreportedConsoleRefundSendsOnlyTheRest(t *testing.T) {
	w := h.Shared(t)
	s := sell(w, 1)
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, 1000, api.WithoutWebhook))(t)

	s.cancel(t)

	s.customer.AwaitRefund(s.order, api.RefundCompleted)
	awaitBooks(t, w, s.order, api.Books{Refunded: s.order.Total, RefundCount: 2})
}

func TestAConsoleRefundBeforeTheChargeIsKnownMakesNoSale(t *testing.T) {
	w := h.Isolated(t)
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)
	w.Inject(api.Faults{Down: true})
	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	h.Must(w.RefundInConsole(t.Context(), order.PaymentID, order.Total, api.WithoutWebhook))(t)

	w.Inject(api.Faults{})

	customer.Await(order, api.Cancelled)
	assert.Empty(t, customer.AwaitFullRefund(order).PickupCode)
	assert.Equal(t, h.Units{Quantity: 1}, bread.Units())
}

func TestReconciliationFindsWhatNobodyReportedAndLeavesOtherSystemsAlone(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := sell(w.World, 1)
	late := s.customer.Hold(s.bread, 1)
	window := s.customer.OpenWindow(late)
	w.PassUntil(s.customer.Reload(late).HoldExpiresAt)
	w.AwaitSQL(devstack.PaymentBackend, "SELECT cart_status = 'expired' FROM payments WHERE id = $1", late.PaymentID)
	foreign := window
	foreign.PaymentID = "till" + late.PaymentID
	for _, window := range []api.Window{window, foreign} {
		s.customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	}
	h.Must(w.RefundInConsole(ctx, s.order.PaymentID, s.order.Total, api.WithoutWebhook))(t)

	w.Pass(reconcileInterval)

	s.assertRefundedInConsole(t)
	s.customer.Await(late, api.Paid)
	w.AwaitQuiet()
	assert.Equal(t, api.Books{PaymentID: foreign.PaymentID, Charged: late.Total}, h.Must(w.Books(ctx, foreign.PaymentID))(t))
	w.Excuse(api.Order{PaymentID: foreign.PaymentID})
}
