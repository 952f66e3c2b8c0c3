package support

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestABlockStopsOnlyNewOrdersAndSurvivesErasure(t *testing.T) {
	w, ctx, person := h.Isolated(t), t.Context(), h.Stranger(api.Customer)
	bread, customer := w.OpenShop().Sell(h.Bread(9)), w.CustomerAs(person)
	id, paid, refunded := h.Must(customer.Me(ctx))(t).ID, customer.Buy(bread, 1), customer.Buy(bread, 1)
	block := func(id string, body map[string]string) error {
		return w.Operator.Do(ctx, http.MethodPost, w.Ops("/accounts/%s/block", id), body, http.StatusOK)
	}
	orders := func(c assert.TestingT, customer *h.Customer, want string) {
		assert.Equal(c, map[string]int{want: 1}, h.Tally([]error{h.ErrorOf(customer.PlaceOrder(ctx, bread.Shop.ID, bread.Times(1)))}))
	}

	h.Refused(t, block(id, map[string]string{"reason": "Abuse", "until": "2020-01-01"}), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, block(h.Must(bread.Shop.Me(ctx))(t).ID, map[string]string{"reason": "Abuse"}), http.StatusNotFound, "not_found")
	require.NoError(t, block(id, map[string]string{"reason": "Threatened the staff", "until": w.Time().Add(20 * day).Format("2006.1.2")}))
	orders(t, customer, "account_blocked")
	assert.True(t, h.Must(customer.Me(ctx))(t).Block.Blocked)
	h.Must(bread.Shop.Redeem(ctx, bread.Shop.ID, paid.PickupCode))(t)
	h.Must(customer.CancelOrder(ctx, refunded.ID))(t)
	customer.AwaitFullRefund(refunded)

	withdraw(t, customer.Client)
	w.Pass(8 * day)
	w.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", id)
	w.AwaitCount(devstack.MainBackend, 0, "(SELECT b::text AS row FROM blocks b UNION ALL SELECT input FROM operator_actions) kept WHERE row ~ $1", "Threatened|"+person.Name)
	again, stranger := w.CustomerAs(person), w.Customer()
	h.Eventually(t, func(c *assert.CollectT) { orders(c, stranger, "ok") })
	orders(t, again, "account_blocked")
	newID := h.Must(again.Me(ctx))(t).ID
	require.NotEqual(t, id, newID)
	assert.Contains(t, bodyOf(t, w.Operator, w.Ops("/accounts/%s", newID)), `"blocked":true`)

	w.Pass(14 * day)
	h.Eventually(t, func(c *assert.CollectT) { orders(c, again, "ok") })
	require.NoError(t, block(newID, map[string]string{"reason": "Again"}))
	orders(t, again, "account_blocked")
	require.NoError(t, w.Operator.Do(ctx, http.MethodPost, w.Ops("/accounts/%s/unblock", newID), nil, http.StatusOK))
	orders(t, again, "ok")
}
