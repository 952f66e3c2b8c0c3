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

func TestAnUnreportedConsoleRefundAddsToALaterRefund(t *testing.T) {
	w := h.Shared(t)
	s := sell(w, 3)
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, 1000, api.WithoutWebhook))(t)

	s.refundOne(t)

	s.awaitRefund(t, api.RefundCompleted, 7930, 7930)
	awaitBooks(t, w, s.order, api.Books{Refunded: 7930, RefundCount: 2})
}

func TestAConsoleRefundPaysAFailedRefundOnlyUpToWhatItOwed(t *testing.T) {
	w := h.Isolated(t)
	s := failOne(t, w, api.Faults{RefuseRefunds: 1})
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, 8000, api.WithoutWebhook))(t)

	s.refundOne(t)

	s.awaitRefund(t, api.RefundCompleted, 14930, 14930)
	awaitBooks(t, w.World, s.order, api.Books{Refunded: 14930, RefundCount: 2})
}

func TestAConsoleRefundFromBeforeAFailureDoesNotPayIt(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := sell(w.World, 3)
	require.NoError(t, w.RevokeSecret(ctx, s.shop.Merchant))
	h.Must(w.RefundInConsole(ctx, s.order.PaymentID, 1000, api.WithoutWebhook))(t)
	s.refundOne(t)
	s.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	w.Critical(s.order.PaymentID)

	s.shop.UseMerchant(h.Must(w.ReissueSecret(ctx, s.shop.Merchant))(t))

	s.awaitRefund(t, api.RefundCompleted, 7930, 7930)
}

func TestAConsoleRefundWhoseEventWasDiscardedReachesTheOrder(t *testing.T) {
	w := h.Isolated(t)
	s := sell(w.World, 1)
	repair := w.SetTrap(devstack.MainBackend, h.Trap{On: "UPDATE ON orders", When: "NEW.refunded > OLD.refunded", Do: "RAISE 'a bug'"})
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, s.order.Total, api.WithWebhook))(t)
	letter := w.AwaitDeadLetters(devstack.MainBackend, s.order.PaymentID, 1)[0]
	h.Must(w.Operator.ResolveDeadLetter(t.Context(), w.MainURL, letter.ID, "discard"))(t)
	repair()

	w.Pass(askAgainAfter)

	s.assertRefundedInConsole(t)
}
