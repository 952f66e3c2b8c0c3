package marketplace

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func refundOne(t *testing.T, item h.Item, order api.Order) {
	t.Helper()
	h.Must(item.Shop.RefundUnits(t.Context(), item.Shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{item.Times(1)}}))(t)
}

func TestWhatFollowsAPartialRefundUsesWhatIsLeft(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer, limited := w.OpenShop(), w.Customer(), h.Bread(4)
	limited.MaxPerCustomer = new(3)
	bread := shop.Sell(limited)
	order := customer.Buy(bread, 3)

	refundOne(t, bread, order)

	shown := h.Must(api.Get[orderTerms](ctx, shop.Client, w.Main("/seller/stores/%s/orders/%s", shop.ID, order.ID)))(t)
	assert.Equal(t, []int{3, 2}, []int{shown.Lines[0].Quantity, shown.Lines[0].QuantityLeft})
	h.Must(customer.CancelOrder(ctx, customer.Hold(bread, 1).ID))(t) // The refunded unit is off the purchase limit.

	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	assert.Equal(t, h.Units{Quantity: 3}, bread.Units())
	assert.EqualValues(t, 2*6930, awaitNotices(t, shop.Client, "store_order_cancelled", 1)[0].Amount)
}

func TestTheShopIsToldOfAnOperatorsRefund(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(3))
	order := collect(t, w.Customer(), bread, 3)
	refundOne(t, bread, order)

	assert.NoError(t, w.Operator.Do(t.Context(), http.MethodPost, w.MainURL+"/api/ops/orders/"+order.ID+"/refund",
		api.RefundRequest{Lines: []api.Line{bread.Times(1)}}, http.StatusOK))

	told := awaitNotices(t, shop.Client, "store_order_refunded", 1)[0]
	assert.Equal(t, order.ID, told.OrderID)
	assert.EqualValues(t, 2*6930, told.Amount)
}
