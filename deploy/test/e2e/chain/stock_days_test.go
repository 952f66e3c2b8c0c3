package chain

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestACountJustAfterClosingLeavesTheComingDayAloneUnlessItNamesIt(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	bread, cake, till := shop.Sell(h.Bread(20)), shop.Sell(h.Bread(9)), shop.Till("counter")
	ended := h.Must(shop.Dashboard(ctx, shop.ID))(t)
	countCakes := func(daysLater, available int) error {
		date := h.Must(time.Parse(time.DateOnly, ended.BusinessDate))(t).AddDate(0, 0, daysLater).Format(time.DateOnly)
		body := map[string]any{"business_date": date, "items": []api.Count{{ProductID: cake.ID, Available: available}}}
		return till.Do(ctx, http.MethodPut, w.Main("/seller/stores/%s/stock", shop.ID), body, http.StatusOK)
	}
	w.PassUntil(ended.ClosesAt.Add(time.Minute))

	assert.Equal(t, "outdated", count(t, till, bread, now, 0))
	assert.NoError(t, countCakes(1, 4))
	assert.NoError(t, countCakes(0, 0))
	h.Refused(t, countCakes(2, 0), http.StatusUnprocessableEntity, "invalid_input")

	w.PassUntil(ended.OpensAt.Add(day + time.Minute))
	h.Eventually(t, func(c *assert.CollectT) { assert.True(c, h.Must(shop.Dashboard(ctx, shop.ID))(c).TakingOrders) })
	assert.Equal(t, "outdated", count(t, till, bread, ended.ClosesAt.Add(2*time.Minute), 0), "it has waited in the till overnight")
	assert.Equal(t, []h.Units{{Quantity: 20}, {Quantity: 4}}, []h.Units{bread.Units(), cake.Units()})
}
