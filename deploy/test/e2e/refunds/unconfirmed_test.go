package refunds

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// payBehindARevokedSecret pays in a window that was opened before the shop's secret was revoked, and lets the cart expire.
func payBehindARevokedSecret(t *testing.T, w *h.IsolatedWorld) sale {
	ctx, s := t.Context(), sale{shop: w.OpenShop(), customer: w.Customer()}
	s.bread = s.shop.Sell(h.Bread(1))
	s.order = s.customer.Hold(s.bread, 1)
	window := s.customer.OpenWindow(s.order)
	require.NoError(t, w.RevokeSecret(ctx, s.shop.Merchant))
	s.customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	h.Must(w.SendWebhook(ctx, s.order.PaymentID))(t)
	assert.Empty(t, rulesBroken(t, w, s.order), "the seller can still save a new secret in time")

	w.PassUntil(s.customer.Reload(s.order).HoldExpiresAt)
	s.awaitUnconfirmed(t, true)
	w.Critical(s.order.PaymentID)
	return s
}

func (s sale) awaitUnconfirmed(t *testing.T, want bool) {
	t.Helper()
	type order struct {
		Unconfirmed bool `json:"payment_unconfirmed"`
	}
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, want, h.Must(api.Get[order](t.Context(), s.customer.Client, s.customer.Main("/orders/%s", s.order.ID)))(c).Unconfirmed)
	})
}

func TestAChargeBehindARevokedSecretIsNamedToEveryoneUntilTheSecretIsReplaced(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := payBehindARevokedSecret(t, w)

	assert.Equal(t, []string{"charge_unconfirmed"}, rulesBroken(t, w, s.order))
	assert.Len(t, w.Critical(s.order.PaymentID), 1)
	assert.Contains(t, string(h.Must(w.Send(ctx, http.MethodGet, w.PaymentURL+"/metrics", nil))(t).Body), "\nlastcall_charges_unconfirmed 1\n")
	assert.Len(t, noticesOf(t, s.customer.Client, s.order)["payment_unconfirmed"], 1)
	assert.Len(t, noticesOf(t, s.shop.Client, s.order)["store_payment_unconfirmed"], 1)
	charges := h.Must(w.Operator.UnconfirmedCharges(ctx))(t)
	require.Len(t, charges, 1)
	assert.Equal(t, []any{s.order.PaymentID, "unconfirmed", unitPrice}, []any{charges[0].PaymentID, charges[0].Status, charges[0].Amount})
	s.cancel(t)

	s.shop.UseMerchant(h.Must(w.ReissueSecret(ctx, s.shop.Merchant))(t))

	s.customer.AwaitFullRefund(s.order)
	s.awaitUnconfirmed(t, false)
	assert.Empty(t, h.Must(w.Operator.UnconfirmedCharges(ctx))(t))
}

func TestAnOperatorClosesAnUnconfirmedChargeAndItIsPaidBackOnce(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := payBehindARevokedSecret(t, w)
	id := s.order.PaymentID
	s.cancel(t)

	for range 2 {
		assert.Equal(t, "resolved", h.Must(w.Operator.CloseUnconfirmedCharge(ctx, id, unitPrice))(t).Status)
	}
	h.Refused(t, h.ErrorOf(w.Operator.CloseUnconfirmedCharge(ctx, id, 0)), http.StatusConflict, "charge_not_unconfirmed")
	s.awaitRefund(t, api.RefundFailed, unitPrice, 0)
	h.Must(w.Operator.SettleRefund(ctx, w.MainURL, id, api.Settlement{Amount: unitPrice}))(t)

	report := h.Must(w.Operator.Audit(ctx))(t)
	assert.Equal(t, []any{false, 1, []string{id}, []api.Violation{}}, []any{report.Holds, report.Unverified, report.UnverifiedPayments, report.Violations})
	for _, service := range devstack.Services {
		assert.Equal(t, 2, w.Subcommand(service, "audit").ExitCode)
	}

	s.shop.UseMerchant(h.Must(w.ReissueSecret(ctx, s.shop.Merchant))(t))
	h.Must(w.SendWebhook(ctx, id))(t)
	w.AwaitQuiet()
	awaitBooks(t, w.World, s.order, api.Books{})
	assert.True(t, h.Must(w.Operator.Audit(ctx))(t).Holds)
}

func TestAnUnconfirmedChargeThatWasWronglyDismissedIsStillFoundLater(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := payBehindARevokedSecret(t, w)

	require.Zero(t, w.Subcommand(devstack.PaymentBackend, "unconfirmed-charges", "close", s.order.PaymentID, "--charged", "0").ExitCode)
	s.awaitUnconfirmed(t, false)
	assert.Len(t, noticesOf(t, s.customer.Client, s.order)["payment_not_charged"], 1)

	s.shop.UseMerchant(h.Must(w.ReissueSecret(ctx, s.shop.Merchant))(t))
	w.Pass(reconcileInterval)
	s.customer.Await(s.order, api.Paid)
}
