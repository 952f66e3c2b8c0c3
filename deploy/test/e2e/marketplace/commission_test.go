package marketplace

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type rate struct {
	BasisPoints int  `json:"basis_points"`
	Fixed       int  `json:"fixed"`
	Overridden  bool `json:"overridden,omitempty"`
}

type fees struct {
	Fee  int `json:"fee"`
	Kept int `json:"fee_kept"`
	VAT  int `json:"fee_vat"`
}

func TestAnOrderKeepsTheFeeOfItsPlacingAndSellersAreToldOfANewRate(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, favoured, customer := w.OpenShop(), w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(9))
	setRate := func(method, path string, body any) error {
		return w.Operator.Do(ctx, method, w.MainURL+"/api/ops"+path+"/commission", body, http.StatusOK)
	}
	rateOf := func(s *h.Shop) rate {
		return h.Must(api.Get[rate](ctx, s.Client, s.Main("/seller/stores/%s/commission", s.ID)))(t)
	}
	feesOf := func(order api.Order) fees {
		return h.Must(api.Get[fees](ctx, w.Operator, w.MainURL+"/api/ops/orders/"+order.ID))(t)
	}
	assert.Zero(t, rateOf(shop))
	early := customer.Hold(bread, 1)

	require.NoError(t, setRate(http.MethodPut, "/stores/"+favoured.ID, rate{}))
	require.NoError(t, setRate(http.MethodPut, "", rate{BasisPoints: 333, Fixed: 200}))
	h.Refused(t, setRate(http.MethodPut, "", rate{BasisPoints: 10_001}), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, setRate(http.MethodPut, "/stores/"+early.ID, rate{}), http.StatusNotFound, "not_found")

	assert.Equal(t, []rate{{333, 200, false}, {0, 0, true}}, []rate{rateOf(shop), rateOf(favoured)})
	assert.Contains(t, awaitNotices(t, shop.Client, "commission_changed", 1)[0].Text, "3.33%와 건당 200원")
	assert.Contains(t, subject(awaitMails(t, w.World, me(t, shop.Client).Email, 1)[0]), "수수료 변경")
	awaitNotices(t, favoured.Client, "commission_changed", 0)
	assert.Zero(t, feesOf(customer.PayFor(early)))

	order := customer.Hold(bread, 3)
	assert.Equal(t, fees{Fee: 892}, feesOf(order), "3.33% of 20,790 won, and 200")
	require.NoError(t, setRate(http.MethodPut, "/stores/"+shop.ID, rate{BasisPoints: 5000}))
	order = customer.PayFor(order)
	assert.Equal(t, fees{892, 892, 81}, feesOf(order))
	assert.NotContains(t, string(h.Must(customer.Send(ctx, http.MethodGet, w.Main("/orders/%s", order.ID), nil))(t).Body), `"fee`)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	h.Must(shop.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{bread.Times(1)}}))(t)
	customer.AwaitRefund(order, api.RefundCompleted)
	h.Must(customer.CancelOrder(ctx, early.ID))(t)
	customer.AwaitFullRefund(early)

	require.NoError(t, setRate(http.MethodDelete, "/stores/"+favoured.ID, nil))
	assert.Equal(t, rate{333, 200, false}, rateOf(favoured))
	awaitNotices(t, favoured.Client, "commission_changed", 1)

	w.PassUntil(w.Time().Add(week + day))
	awaitLiveOrders(t, w, shop, 0)
	assert.Equal(t, fees{892, 594, 54}, feesOf(order))
}
