package support

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestEachRoleHoldsInBothServicesUntilItIsRevoked(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	const nothing = "0195f3a2-7c1e-7d40-8b5a-3f2e9c6d1a47"
	routes := []struct {
		method, address, roles string
		body                   any
	}{
		{http.MethodGet, w.Ops("/search?q=x"), "support finance admin", nil},
		{http.MethodGet, w.Ops("/complaints"), "support admin", nil},
		{http.MethodPost, w.Ops("/stores/%s/suspend", nothing), "support admin", nil},
		{http.MethodPost, w.Ops("/accounts/%s/block", nothing), "support admin", map[string]string{"reason": "Abuse"}},
		{http.MethodGet, w.Ops("/refunds"), "finance admin", nil},
		{http.MethodGet, w.Ops("/bills"), "finance admin", nil},
		{http.MethodGet, w.Ops("/operators"), "admin", nil},
		{http.MethodGet, w.Ops("/actions"), "admin", nil},
		{http.MethodGet, w.Ops("/dead-letters"), "admin", nil},
		{http.MethodGet, w.PaymentURL + "/api/ops/me", "support finance admin", nil},
		{http.MethodGet, w.PaymentURL + "/api/ops/refunds", "finance admin", nil},
		{http.MethodPost, w.PaymentURL + "/api/ops/refunds/NOSUCHPAYMENT/retry", "finance admin", nil},
		{http.MethodGet, w.PaymentURL + "/api/ops/unconfirmed-charges", "finance admin", nil},
		{http.MethodGet, w.PaymentURL + "/api/ops/platform-payment-info", "finance admin", nil},
		{http.MethodPut, w.PaymentURL + "/api/ops/platform-payment-info", "admin", map[string]string{}},
		{http.MethodGet, w.PaymentURL + "/api/ops/dead-letters", "admin", nil},
	}
	for _, role := range []string{"support", "finance", "admin"} {
		client, added := operatorWithRole(t, w, role)
		for _, route := range routes {
			status := h.Must(client.Send(ctx, route.method, route.address, route.body))(t).Status
			assert.NotEqual(t, http.StatusUnauthorized, status)
			assert.Equal(t, !strings.Contains(route.roles, role), status == http.StatusForbidden, "%s at %s: %d", role, route.address, status)
		}
		assert.Equal(t, role != "support", len(logOf(t, w, w.PaymentURL, added.Name)) > 0, "payment-backend logs their name")

		h.Must(api.Post[api.Operator](ctx, w.Operator, w.Ops("/operators/%s/revoke", added.ID), nil))(t)
		for _, service := range []string{w.MainURL, w.PaymentURL} {
			h.Refused(t, client.Do(ctx, http.MethodGet, service+"/api/ops/me", nil, http.StatusOK), http.StatusUnauthorized, "")
		}
	}
}

func TestATokenIsShownOnceAndANameIsOnePersons(t *testing.T) {
	w, ctx, name := h.Shared(t), t.Context(), "desk-"+rand.Text()
	admin := w.Operator.With("Idempotency-Key", name)
	added, again := h.Must(admin.AddOperator(ctx, " "+name, "Support"))(t), h.Must(admin.AddOperator(ctx, " "+name, "Support"))(t)

	assert.Equal(t, [3]string{added.ID, name, ""}, [3]string{again.ID, again.Name, again.Token})
	assert.NotContains(t, bodyOf(t, w.Operator, w.Ops("/operators?limit=100"))+bodyOf(t, w.Operator, w.Ops("/actions")), added.Token)
	w.AwaitCount(devstack.MainBackend, 0, "idempotency_keys WHERE position($1::bytea IN answer) > 0", []byte(added.Token))
	for _, taken := range []string{strings.ToLower(name), "ON-CALL"} {
		h.Refused(t, h.ErrorOf(w.Operator.AddOperator(ctx, taken, "admin")), http.StatusConflict, "operator_name_taken")
	}
	h.Refused(t, h.ErrorOf(w.Operator.AddOperator(ctx, "owner-"+name, "owner")), http.StatusUnprocessableEntity, "invalid_input")
}

func TestSupportRefundsWithinItsLimitsAlsoInARush(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	hamper, customer := w.OpenShop().Sell(priced("Hamper", 60_000)), w.Customer()
	desk, _ := operatorWithRole(t, w, "support")
	colleague, _ := operatorWithRole(t, w, "support")
	finance, _ := operatorWithRole(t, w, "finance")
	refund := func(by api.Client, order api.Order, amount int64) error {
		return h.ErrorOf(by.RefundAsOperator(ctx, order.ID, api.SupportRefund{Amount: amount}))
	}

	first := customer.Buy(hamper, 1)
	h.Refused(t, refund(desk, first, 0), http.StatusForbidden, "refund_limit_exceeded")
	require.NoError(t, refund(desk, first, 50_000))
	h.Refused(t, refund(colleague, first, 1), http.StatusForbidden, "refund_limit_exceeded")
	require.NoError(t, refund(finance, first, 0))

	orders := make([]api.Order, 7)
	for i := range orders {
		orders[i] = customer.Buy(hamper, 1)
	}
	_, errs := h.AtOnce(len(orders), func(i int) (any, error) { return nil, refund(desk, orders[i], 50_000) })
	assert.Equal(t, map[string]int{"ok": 5, "refund_limit_exceeded": 2}, h.Tally(errs))
}
