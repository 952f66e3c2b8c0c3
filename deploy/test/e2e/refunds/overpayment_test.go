package refunds

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// overpayBy1000 pays a failed refund by hand, and then some more in PortOne's console.
func overpayBy1000(t *testing.T, w *h.IsolatedWorld) sale {
	s := failedRefund(t, w, api.Faults{RefuseRefunds: 1}, "refused")
	w.Excuse(s.order)
	w.Critical(s.order.PaymentID)
	h.Must(w.Operator.SettleRefund(t.Context(), w.MainURL, s.order.PaymentID, api.Settlement{}))(t)
	h.Must(w.RefundInConsole(t.Context(), s.order.PaymentID, 1000, api.WithWebhook))(t)
	s.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice+1000)
	return s
}

func TestPayingBackMoreThanTheChargeIsRecordedAndCallsForAnOperator(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := overpayBy1000(t, w)

	for _, service := range []string{w.MainURL, w.PaymentURL} {
		assert.EqualValues(t, 1000, listed(t, w.World, service, api.RefundCompleted, s.order).Overpaid)
	}
	h.Eventually(t, func(c *assert.CollectT) { assert.Len(c, w.Critical("more was paid back than was charged"), 1) })
	assert.Equal(t, []string{"paid_back_exceeds_charge"}, rulesBroken(t, w, s.order))

	h.Refused(t, h.ErrorOf(w.Operator.CloseOverpayment(ctx, s.order.PaymentID, 999)), http.StatusConflict, "refund_amount_changed")
	for range 2 {
		assert.EqualValues(t, 1000, h.Must(w.Operator.CloseOverpayment(ctx, s.order.PaymentID, 1000))(t).OverpaymentClosed)
	}
	assert.Empty(t, rulesBroken(t, w, s.order))

	h.Must(w.RefundInConsole(ctx, s.order.PaymentID, 500, api.WithWebhook))(t)
	s.awaitRefund(t, api.RefundCompleted, unitPrice, unitPrice+1500)
	assert.Equal(t, []string{"paid_back_exceeds_charge"}, rulesBroken(t, w, s.order), "more has been overpaid since")
	w.Critical(s.order.PaymentID)
	assert.Contains(t, w.Subcommand(devstack.MainBackend, "refunds", "close-overpayment", s.order.PaymentID, "--amount", "1500").Stdout, `"overpayment_closed": 1500`)
	assert.Empty(t, rulesBroken(t, w, s.order))
}

func TestAnOverpaymentIsNamedAndClosedAlsoInTheArchive(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	s := overpayBy1000(t, w)
	w.Critical("the daily audit found violations")
	archive := func() {
		w.PassUntil(w.Time().AddDate(0, 0, 8))
		w.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", s.order.ID)
	}
	archive()
	assert.Equal(t, []string{"paid_back_exceeds_charge"}, rulesBroken(t, w, s.order))

	h.Must(w.Operator.CloseOverpayment(ctx, s.order.PaymentID, 1000))(t)

	assert.Empty(t, rulesBroken(t, w, s.order))
	archive()
	assert.Empty(t, rulesBroken(t, w, s.order), "the archive keeps that it was closed")
}

// rulesBroken returns the audit's rules that the order's payment breaks.
func rulesBroken(t *testing.T, w *h.IsolatedWorld, order api.Order) (rules []string) {
	for _, violation := range h.Must(w.Operator.Audit(t.Context()))(t).Violations {
		if violation.Subject == "payment "+order.PaymentID {
			rules = append(rules, violation.Rule)
		}
	}
	return rules
}
