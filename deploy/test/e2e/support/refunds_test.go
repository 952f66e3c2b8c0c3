package support

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnAmountMovesNoStockAndTakesItsShareOfTheExemptPart(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer, apples := w.OpenShop(), w.Customer(), priced("Apples", 3000)
	apples.TaxFree = true
	cake, fruit := shop.Sell(priced("Cake", 9000)), shop.Sell(apples)
	order := customer.PayFor(h.Must(customer.PlaceOrder(ctx, shop.ID, cake.Times(1), fruit.Times(1)))(t))
	refund := func(request api.RefundRequest) error {
		return h.ErrorOf(shop.RefundUnits(ctx, shop.ID, order.ID, request))
	}

	h.Refused(t, refund(api.RefundRequest{Amount: 100, Lines: []api.Line{cake.Times(1)}}), http.StatusUnprocessableEntity, "invalid_input")
	unread := shop.Do(ctx, http.MethodPost, w.Main("/seller/stores/%s/orders/%s/refund", shop.ID, order.ID), map[string]any{"amount": nil}, http.StatusOK)
	h.Refused(t, unread, http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, refund(api.RefundRequest{ProductID: cake.ID}), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, refund(api.RefundRequest{Amount: 3001, ProductID: fruit.ID}), http.StatusConflict, "refund_exceeds_order")
	for _, step := range []struct {
		request           api.RefundRequest
		total, exemptLeft int64
	}{
		{api.RefundRequest{Amount: 4000}, 4000, 2000},
		{api.RefundRequest{Amount: 500, ProductID: fruit.ID}, 4500, 1500},
		// The apples' line has 2,500 won left, of which only 1,500 are still exempt at the gateway.
		{api.RefundRequest{Lines: []api.Line{fruit.Times(1)}}, 7000, 0},
	} {
		require.NoError(t, refund(step.request))
		assert.Equal(t, step.exemptLeft, awaitRefunded(t, w, customer, order, step.total).TaxFreeAmount)
		assert.Equal(t, 3000-step.exemptLeft, h.Must(w.Breakdown(ctx, order.PaymentID))(t).RefundedTaxFree)
		assert.Equal(t, h.Units{Quantity: 20, Sold: 1}, cake.Units())
	}
	require.NoError(t, refund(api.RefundRequest{Amount: 5000}))
	assert.Equal(t, api.Cancelled, awaitRefunded(t, w, customer, order, 12_000).Status)
	assert.Equal(t, h.Units{Quantity: 19}, cake.Units())
}

func TestARefundThatTheMarketplaceBearsLeavesTheShopItsProceeds(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	require.NoError(t, w.Operator.SetCommission(ctx, api.Commission{BasisPoints: 1000}))
	w.OpenMarketplace()
	customer, shops := w.Customer(), []*h.Shop{w.OpenShopOnMarketplace(), w.OpenShop()}
	month := w.Time().In(h.Korea).Format("2006-01")
	for _, shop := range shops {
		order := collect(t, customer, shop.Sell(priced("Cake", 10_000)), 2)
		complaint := h.Must(customer.Complain(ctx, order.ID, "quality", ""))(t)
		h.Must(w.Operator.Decide(ctx, complaint.ID, api.Decision{Outcome: "upheld", Reply: "Sorry", Refund: api.RefundScope{Amount: 4000}, BorneBy: "marketplace"}))(t)
		h.Must(w.Operator.RefundAsOperator(ctx, order.ID, api.SupportRefund{Amount: 1000, BorneBy: "marketplace"}))(t)
		h.Must(w.Operator.RefundAsOperator(ctx, order.ID, api.SupportRefund{Amount: 2000}))(t)
		awaitRefunded(t, w.World, customer, order, 7000)
	}
	closed := h.Must(w.Operator.Month(ctx, month))(t)
	assert.Equal(t, []any{int64(10_000), true}, []any{closed.Totals.Covered, closed.Agrees}, "%+v", closed.Differences)

	// Each shop has borne 2,000 won of 20,000, and so keeps 16,200 after its fee. One has 13,000 on its own account.
	w.Pass(10 * day)
	for i, payable := range []int64{16_200, 3200} {
		h.Eventually(t, func(c *assert.CollectT) {
			statements := h.Must(shops[i].Statements(ctx, shops[i].ID))(c)
			require.Len(c, statements, 1)
			assert.Equal(c, [3]int64{5000, 1800, payable}, [3]int64{statements[0].Covered, statements[0].Fee, statements[0].Payable})
		})
	}
}
