package chain

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

// now is the as_of of a count that has none.
var now time.Time

// count sets one product's stock, and returns the outcome.
func count(t *testing.T, till api.Client, item h.Item, asOf time.Time, available int) string {
	t.Helper()
	return h.Must(till.SetStock(t.Context(), item.Shop.ID, asOf, api.Count{ProductID: item.ID, Available: available}))(t).Items[0].Outcome
}

func TestACountSetsWhatIsLeftAndKeepsWhatIsHeldOrSold(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, cake, till := shop.Sell(withSKU("bread", 6)), shop.Sell(withSKU("cake", 4)), shop.Till("counter")
	customer.Buy(bread, 3)
	held := w.Customer().Hold(bread, 1)

	counted := h.Must(till.SetStock(ctx, shop.ID, now, api.Count{Sku: "cake", Available: 7}, api.Count{Sku: "bread"}))(t)

	assert.Equal(t, []mainapi.CountedStockItem{
		{Sku: "cake", ProductID: cake.ID, Outcome: "applied", Available: 7, Quantity: 7},
		{Sku: "bread", ProductID: bread.ID, Outcome: "applied", Quantity: 4, Held: 1, Sold: 3},
	}, counted.Items)
	assert.Equal(t, held.BusinessDate, counted.BusinessDate)
	h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusConflict, "sold_out")
	for _, bad := range [][]api.Count{
		{{Sku: "cake"}, {Sku: "pie"}}, {{Sku: "cake"}, {ProductID: cake.ID}}, {{Sku: "cake", Available: -1}}, {{Available: 1}}, {},
		{{Sku: "cake", AsOf: w.Time().Add(9 * time.Hour)}},
	} {
		h.Refused(t, h.ErrorOf(till.SetStock(ctx, shop.ID, now, bad...)), http.StatusUnprocessableEntity, "invalid_input")
	}
	assert.Equal(t, h.Units{Quantity: 7}, cake.Units())

	require.NoError(t, shop.Recall(ctx, shop.ID, cake.ID, held.BusinessDate, "Mould"))
	assert.Equal(t, "recalled", count(t, till, cake, now, 5))
	assert.Equal(t, h.Units{}, cake.Units())
}

func TestALateCountUndoesNeitherANewerOneNorASale(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	bread, till := shop.Sell(h.Bread(20)), shop.Till("counter")
	moment := func() time.Time {
		w.Pass(time.Second)
		defer w.Pass(time.Second)
		return w.Time()
	}
	w.Customer().Buy(bread, 4)
	first, second := moment(), moment()
	w.Customer().Buy(bread, 2)
	w.Customer().Hold(bread, 1)

	for range 2 {
		assert.Equal(t, "applied", count(t, till, bread, second, 5))
		assert.Equal(t, h.Units{Quantity: 9, Held: 1, Sold: 6}, bread.Units(), "of the 5, 3 have gone since")
	}
	assert.Equal(t, "outdated", count(t, till, bread, first, 16))
	third := moment()
	h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, -2))(t)
	assert.Equal(t, "outdated", count(t, till, bread, third, 2))
	assert.Equal(t, h.Units{Quantity: 7, Held: 1, Sold: 6}, bread.Units())
}

func TestALateCountPutsBackNoUnitThatWasWrittenOff(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, till := shop.Sell(h.Bread(0)), shop.Till("counter")
	counted := w.Time()
	require.Equal(t, "applied", count(t, till, bread, counted, 5))
	w.Pass(time.Second)
	h.Must(shop.CancelAsSeller(ctx, shop.ID, customer.Buy(bread, 2).ID, api.Cancellation{Reason: "Dropped"}))(t)
	h.Must(customer.CancelOrder(ctx, customer.Buy(bread, 1).ID))(t)

	require.Equal(t, "applied", count(t, till, bread, counted.Add(time.Millisecond), 5))

	assert.Equal(t, h.Units{Quantity: 3}, bread.Units())
}

func TestARepeatedCountLeavesOnSaleWhatHasComeBack(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, till := shop.Sell(h.Bread(1)), shop.Till("counter")
	earlier := customer.Buy(bread, 1)
	w.Pass(time.Second)
	counted := w.Time()
	require.Equal(t, "applied", count(t, till, bread, counted, 5))
	w.Pass(time.Second)
	h.Must(shop.CancelAsSeller(ctx, shop.ID, customer.Buy(bread, 2).ID, api.Cancellation{Restock: true}))(t)
	h.Must(customer.CancelOrder(ctx, earlier.ID))(t)
	require.Equal(t, h.Units{Quantity: 6}, bread.Units())

	require.Equal(t, "applied", count(t, till, bread, counted, 5))
	assert.Equal(t, h.Units{Quantity: 6}, bread.Units())

	require.Equal(t, "applied", count(t, till, bread, counted, 0))
	assert.Equal(t, h.Units{}, bread.Units(), "another number for the same moment is a correction")
}

func TestACountBeforeOpeningIsForTheComingDayAlone(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	bread, cake, till := shop.Sell(h.Bread(20)), shop.Sell(h.Bread(9)), shop.Till("counter")
	yesterday := h.Must(shop.Dashboard(ctx, shop.ID))(t)
	opened := func(days int) {
		w.PassUntil(yesterday.OpensAt.Add(time.Duration(days)*day + time.Minute))
		h.Eventually(t, func(c *assert.CollectT) { assert.True(c, h.Must(shop.Dashboard(ctx, shop.ID))(c).TakingOrders) })
	}
	w.PassUntil(yesterday.ClosesAt.Add(2*time.Hour + time.Minute))

	counted := h.Must(till.SetStock(ctx, shop.ID, now,
		api.Count{ProductID: bread.ID, Available: 3}, api.Count{ProductID: cake.ID, AsOf: yesterday.ClosesAt.Add(-time.Minute)}))(t)

	assert.False(t, counted.Opened)
	assert.Equal(t, []mainapi.CountedStockItem{
		{ProductID: bread.ID, Outcome: "applied", Available: 3, Quantity: 3}, {ProductID: cake.ID, Outcome: "outdated", Available: 9, Quantity: 9},
	}, counted.Items)
	assert.Equal(t, h.Units{Quantity: 20}, bread.Units())
	opened(1)
	assert.Equal(t, counted.BusinessDate, h.Must(shop.Dashboard(ctx, shop.ID))(t).BusinessDate)
	assert.Equal(t, "outdated", count(t, till, cake, yesterday.ClosesAt.Add(-time.Minute), 0))
	assert.Equal(t, []h.Units{{Quantity: 3}, {Quantity: 9}}, []h.Units{bread.Units(), cake.Units()})
	opened(2)
	assert.Equal(t, h.Units{Quantity: 20}, bread.Units())
}

func TestLateCountsInARushSellNoMoreThanTheyCounted(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customers := w.OpenShop(), w.Customers(24)
	bread, till := shop.Sell(h.Bread(0)), shop.Till("counter")
	counted := w.Time()
	require.Equal(t, "applied", count(t, till, bread, counted, 7))
	h.Eventually(t, func(c *assert.CollectT) { assert.True(c, h.Must(w.Now(ctx))(c).After(counted.Add(2*time.Millisecond))) })

	_, errs := h.AtOnce(2*len(customers), func(i int) (any, error) {
		if i%2 == 0 {
			return till.SetStock(ctx, shop.ID, counted.Add(time.Duration(i)*time.Microsecond), api.Count{ProductID: bread.ID, Available: 7})
		}
		return customers[i/2].PlaceOrder(ctx, shop.ID, bread.Times(1))
	})

	assert.Equal(t, 24-7, h.Tally(errs)["sold_out"], "%v", h.Tally(errs))
	assert.Equal(t, h.Units{Quantity: 7, Held: 7}, bread.Units())
}
