package refunds

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// workplace is one of the four places where an operator works.
type workplace struct {
	service   devstack.Service
	byCommand bool
}

var workplaces = []workplace{{devstack.MainBackend, false}, {devstack.MainBackend, true}, {devstack.PaymentBackend, false}, {devstack.PaymentBackend, true}}

func failedRefund(t *testing.T, w *h.IsolatedWorld, faults api.Faults, kind string) sale {
	s := sell(w.World, 1)
	s.shop.Inject(faults)
	s.cancel(t)
	for _, service := range []string{w.PaymentURL, w.MainURL} {
		refund := listed(t, w.World, service, api.RefundFailed, s.order)
		assert.Equal(t, kind, refund.ErrorKind)
		assert.Equal(t, s.order.Total, refund.Amount)
	}
	return s
}

func TestOperatorsListAndRetryFailedRefunds(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	for _, at := range workplaces {
		s := failedRefund(t, w, api.Faults{ProviderErrors: 3}, "provider_refused")

		if at.byCommand {
			var failed api.Page[api.OwedRefund]
			require.NoError(t, json.Unmarshal([]byte(w.Subcommand(at.service, "refunds", "list", "--status", "failed").Stdout), &failed))
			require.Len(t, failed.Items, 1)
			assert.Zero(t, w.Subcommand(at.service, "refunds", "retry", failed.Items[0].PaymentID).ExitCode)
		} else {
			h.Refused(t, h.ErrorOf(s.shop.RetryRefund(ctx, w.URLOf(at.service), s.order.PaymentID)), http.StatusUnauthorized, "")
			h.Refused(t, h.ErrorOf(w.Operator.RetryRefund(ctx, w.URLOf(at.service), "unknown")), http.StatusNotFound, "")
			h.Must(w.Operator.RetryRefund(ctx, w.URLOf(at.service), s.order.PaymentID))(t)
		}

		s.customer.AwaitFullRefund(s.order)
		h.Refused(t, h.ErrorOf(w.Operator.SettleRefund(ctx, w.URLOf(at.service), s.order.PaymentID, api.Settlement{Note: "Twice"})), http.StatusConflict, "refund_not_failed")
		assert.Len(t, w.Critical(s.order.PaymentID), 1)
	}
	assert.Empty(t, w.Logged(`"breaker":"portone"`), "a provider's failures are not PortOne's")
}

func TestOperatorsSettleFailedRefundsOutsidePortOne(t *testing.T) {
	w := h.Isolated(t)
	for _, at := range workplaces {
		s := failedRefund(t, w, api.Faults{RefuseRefunds: 1}, "refused")

		for range 2 {
			if at.byCommand {
				assert.Zero(t, w.Subcommand(at.service, "refunds", "settle", s.order.PaymentID, "--note", "Bank transfer").ExitCode)
			} else {
				h.Must(w.Operator.SettleRefund(t.Context(), w.URLOf(at.service), s.order.PaymentID, api.Settlement{Note: "Bank transfer"}))(t)
			}
		}

		for _, service := range []string{w.PaymentURL, w.MainURL} {
			assert.Equal(t, s.order.Total, listed(t, w.World, service, api.RefundCompleted, s.order).SettledOutside)
			h.Must(w.Operator.RetryRefund(t.Context(), service, s.order.PaymentID))(t)
		}
		assert.Len(t, w.Critical(s.order.PaymentID), 1)
	}
	w.AwaitQuiet()
	assert.Empty(t, h.Must(w.Operator.Audit(t.Context()))(t).Violations)
}
