package marketplace

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// loggedActions are the operators' writes that name the id, newest first.
func loggedActions(t *testing.T, w *h.World, id string) (lines []string) {
	t.Helper()
	type action struct{ Operator, Action, Outcome string }
	for _, logged := range h.Must(api.All[action](t.Context(), w.Operator, w.MainURL+"/api/ops/actions"))(t) {
		if strings.Contains(logged.Action, id) {
			lines = append(lines, logged.Operator+" "+logged.Action+" "+logged.Outcome)
		}
	}
	return lines
}

func TestAnOperatorFindsAndRefundsAnOrderOnTheRecord(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	customer, bread := w.Customer(), w.OpenShop().Sell(h.Bread(3))
	order := customer.Buy(bread, 2)
	for _, id := range []string{order.ID, order.PaymentID} {
		found := h.Must(api.Get[api.Order](ctx, w.Operator, w.MainURL+"/api/ops/orders/"+id))(t)
		assert.Equal(t, order.ID, found.ID)
		assert.Empty(t, found.PickupCode)
	}
	refund := "/api/ops/orders/" + order.PaymentID + "/refund"

	tooMany := api.RefundRequest{Lines: []api.Line{bread.Times(3)}}
	h.Refused(t, h.ErrorOf(api.Post[api.Order](ctx, w.Operator, w.MainURL+refund, tooMany)), http.StatusConflict, "refund_exceeds_order")
	h.Must(api.Post[api.Order](ctx, w.Operator, w.MainURL+refund, nil))(t)

	customer.AwaitFullRefund(order)
	assert.Equal(t, h.Units{Quantity: 3}, bread.Units())
	assert.Equal(t, []string{"on-call POST " + refund + " done", "on-call POST " + refund + " refund_exceeds_order"},
		loggedActions(t, w, order.PaymentID))
}

func TestASuspendedStoreIsHiddenAndRefundsItsOrdersUntilAnOperatorLiftsThat(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer, name := w.OpenShop(), w.Customer(), unique()
	bread := shop.Sell(breadNamed(name))
	order, store, reopen := customer.Buy(bread, 1), "/api/ops/stores/"+shop.ID, w.Main("/seller/stores/%s/reopen", shop.ID)

	h.Must(api.Post[api.Store](ctx, w.Operator, w.MainURL+store+"/suspend", map[string]string{"reason": "Hygiene report"}))(t)

	customer.AwaitFullRefund(order)
	assert.Empty(t, search(t, w.Client, "q="+name))
	h.Refused(t, h.ErrorOf(w.Store(ctx, shop.ID)), http.StatusNotFound, "not_found")
	h.Refused(t, h.ErrorOf(shop.Publish(ctx, shop.ID)), http.StatusConflict, "store_suspended")
	h.Refused(t, h.ErrorOf(api.Post[storefront](ctx, shop.Client, reopen, nil)), http.StatusConflict, "store_suspended")

	assert.Equal(t, "published", h.Must(api.Post[api.Store](ctx, w.Operator, w.MainURL+store+"/unsuspend", nil))(t).Status)
	assert.False(t, front(t, shop).TakingOrders)
	h.Must(api.Post[storefront](ctx, shop.Client, reopen, nil))(t)
	customer.Buy(bread, 1)
	assert.Equal(t, []string{"on-call POST " + store + "/unsuspend done", "on-call POST " + store + "/suspend done"}, loggedActions(t, w, shop.ID))
}
