package marketplace

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOrderIsFoundByItsNumberAndByItsRefundAlsoInTheHistory(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	order, other := collect(t, customer, bread, 2), collect(t, customer, bread, 1)
	require.Regexp(t, `^\d{3}-\d{3}-\d{3}$`, order.Number)
	assert.Contains(t, strings.Join(each(awaitMails(t, w.World, me(t, customer.Client).Email, 2), func(m mail) string { return m.Text }), ""), order.Number)
	assert.Equal(t, []string{order.Number, other.Number}, column(t, shop, report(w.World, shop, "settlement.csv"), "order_number"))
	h.Must(shop.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{bread.Times(1)}}))(t)
	customer.AwaitRefund(order, api.RefundCompleted)
	dayBefore := h.Must(time.Parse(time.DateOnly, order.BusinessDate))(t).AddDate(0, 0, -1).Format(time.DateOnly)

	finds := func() {
		for query, want := range map[string][]string{
			"number=" + order.Number:                                   {order.ID},
			"number=" + strings.ReplaceAll(other.Number, "-", "+"):     {other.ID},
			"refund_status=completed":                                  {order.ID},
			"refund_status=failed,pending":                             {},
			"from=" + order.BusinessDate + "&to=" + order.BusinessDate: {other.ID, order.ID},
			"to=" + dayBefore:                                          {},
		} {
			assert.Equal(t, want, each(h.Must(api.All[api.Order](ctx, shop.Client, shop.Main("/seller/stores/%s/orders?%s", shop.ID, query)))(t), orderID), query)
		}
		assert.Equal(t, order.ID, h.Must(api.Get[api.Order](ctx, w.Operator, w.MainURL+"/api/ops/orders/"+order.Number))(t).ID)
		stranger := w.Customer()
		assert.Empty(t, h.Must(api.All[api.Order](ctx, stranger.Client, w.Main("/orders?number=%s", order.Number)))(t))
		h.Refused(t, stranger.Do(ctx, http.MethodGet, w.Main("/orders?number=12"), nil, http.StatusOK), http.StatusUnprocessableEntity, "invalid_input")
	}
	finds()
	w.PassUntil(w.Time().Add(week + day))
	awaitLiveOrders(t, w, shop, 0)
	shop.SignInAgain()
	finds()
}
