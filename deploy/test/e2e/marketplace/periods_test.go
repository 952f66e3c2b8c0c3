package marketplace

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAClosedPeriodNeverChanges(t *testing.T) {
	const price = 6930
	w, ctx := h.Isolated(t), t.Context()
	details := w.StoreDetails()
	shop, customer := w.OpenShop(autoAccepting), w.Customer()
	bread := shop.Sell(h.Bread(10))
	today := func() string { return h.Must(shop.Dashboard(ctx, shop.ID))(t).BusinessDate }
	address := func(name, date string) string {
		return w.Main("/seller/stores/%s/%s?from=%s&to=%[3]s", shop.ID, name, date)
	}
	settlement := func(date string) totals {
		return h.Must(api.Get[totals](ctx, shop.Client, address("settlement", date)))(t)
	}
	files := func(date string) []string {
		return each([]string{"settlement", "settlement.csv", "weekly-revenue"}, func(name string) string {
			return string(h.Must(shop.Send(ctx, http.MethodGet, address(name, date), nil))(t).Body)
		})
	}

	first, order := today(), customer.Buy(bread, 3)
	refundOne(t, bread, order)
	customer.AwaitRefund(order, api.RefundCompleted)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	missed := customer.Buy(bread, 2)
	require.Equal(t, totals{Gross: 5 * price, Refunded: price, Net: 4 * price, Orders: 2, MealsSaved: 2}, settlement(first))
	w.Pass(day)
	customer.Await(missed, api.NoShow)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.NotEqual(c, first, h.Must(shop.Dashboard(ctx, shop.ID))(c).BusinessDate)
	})
	second, closed := today(), files(first)

	details.TimeZone = "Pacific/Pago_Pago"
	put(t, shop.Client, "/seller/stores/"+shop.ID, details, http.StatusOK)
	refundOne(t, bread, order)
	customer.AwaitRefund(order, api.RefundCompleted)

	assert.Equal(t, closed, files(first))
	assert.Equal(t, totals{Refunded: price, Net: -price, MealsSaved: -1}, settlement(second))
	assert.Equal(t, []string{second}, column(t, shop, address("settlement.csv", second), "business_date"))
	assert.Equal(t, []string{first}, column(t, shop, address("settlement.csv", second), "order_date"))
}

func TestTheSettlementShowsWhatIsOwedAndWhatWasSettledOutside(t *testing.T) {
	type payback struct {
		Owed           int64 `json:"owed"`
		SettledOutside int64 `json:"settled_outside"`
	}
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	order := collect(t, customer, bread, 3)
	first := h.Must(time.Parse(time.DateOnly, h.Must(shop.Dashboard(ctx, shop.ID))(t).BusinessDate))(t)
	onDay := func(n int) payback {
		date := first.AddDate(0, 0, n).Format(time.DateOnly)
		return h.Must(api.Get[payback](ctx, shop.Client, w.Main("/seller/stores/%s/settlement?from=%s&to=%[2]s", shop.ID, date)))(t)
	}

	shop.Inject(api.Faults{RefuseRefunds: 100})
	refundOne(t, bread, order)
	customer.AwaitRefund(order, api.RefundFailed)
	w.Pass(2 * day)
	h.Must(api.Post[struct{}](ctx, w.Operator, w.MainURL+"/api/ops/refunds/"+order.PaymentID+"/settle", map[string]string{"note": "Bank transfer"}))(t)
	customer.AwaitRefund(order, api.RefundCompleted)

	assert.Equal(t, []payback{{Owed: 6930}, {Owed: 6930}, {SettledOutside: 6930}}, each([]int{0, 1, 2}, onDay))
	assert.NotEmpty(t, w.Critical(order.PaymentID))
}
