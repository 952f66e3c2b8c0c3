package support

import (
	"errors"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARecallRefundsEachLineOnceAndNoUnitReturns(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, people := w.OpenShop(), w.Customers(6)
	cake, tea := shop.Sell(priced("Cake", 5000)), shop.Sell(priced("Tea", 2000))
	hold := func(i int, lines ...api.Line) api.Order {
		return h.Must(people[i].PlaceOrder(ctx, shop.ID, lines...))(t)
	}
	collected, basket := collect(t, people[0], cake, 2), people[1].PayFor(hold(1, cake.Times(1), tea.Times(1)))
	h.Must(shop.RefundUnits(ctx, shop.ID, collected.ID, api.RefundRequest{Amount: 1500, ProductID: cake.ID}))(t)
	waiting, paying, payingForCakeAlone, holding := people[2].Buy(cake, 1), hold(3, cake.Times(1), tea.Times(2)), hold(4, cake.Times(1)), hold(5, cake.Times(3))
	windows := []api.Window{people[3].OpenWindow(paying), people[4].OpenWindow(payingForCakeAlone)}

	h.Refused(t, shop.Recall(ctx, shop.ID, cake.ID, "2020-01-01", "Glass"), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, shop.Recall(ctx, shop.ID, cake.ID, basket.BusinessDate, ""), http.StatusUnprocessableEntity, "invalid_input")
	_, errs := h.AtOnce(3, func(int) (any, error) {
		return nil, shop.Recall(ctx, shop.ID, cake.ID, basket.BusinessDate, "Glass in the {amount} flour")
	})
	require.NoError(t, errors.Join(errs...))

	handedOver := h.Must(shop.Redeem(ctx, shop.ID, basket.PickupCode))(t)
	assert.Equal(t, [2]int{0, 1}, [2]int{handedOver.Lines[0].QuantityLeft, handedOver.Lines[1].QuantityLeft})
	h.Refused(t, h.ErrorOf(people[5].Checkout(ctx, holding.ID)), http.StatusConflict, "sold_out")
	h.Must(people[5].CancelOrder(ctx, holding.ID))(t)
	for _, window := range windows {
		people[3].Attempt(api.Attempt{PortOne: window})
	}
	h.Must(people[3].Confirm(ctx, paying.PaymentID))(t)
	h.Must(people[4].Confirm(ctx, payingForCakeAlone.PaymentID))(t)

	assert.Equal(t, api.Completed, awaitRefunded(t, w, people[0], collected, 10_000).Status)
	awaitRefunded(t, w, people[1], basket, 5000)
	people[2].AwaitFullRefund(waiting)
	assert.Equal(t, api.Paid, awaitRefunded(t, w, people[3], paying, 5000).Status)
	people[4].AwaitFullRefund(payingForCakeAlone)
	for _, buyer := range people[:4] {
		warnings := notices(t, buyer.Client)["product_recalled"]
		require.Len(t, warnings, 1)
		assert.Contains(t, warnings[0], "Glass in the {amount} flour")
	}

	h.Must(shop.CancelAsSeller(ctx, shop.ID, paying.ID, api.Cancellation{Restock: true}))(t)
	assert.Equal(t, [2]h.Units{{Quantity: 3, Sold: 3}, {Quantity: 20, Sold: 1}}, [2]h.Units{cake.Units(), tea.Units()})
	h.Refused(t, h.ErrorOf(shop.AdjustStock(ctx, shop.ID, cake.ID, 5)), http.StatusConflict, "product_recalled")
	h.Refused(t, h.ErrorOf(people[5].PlaceOrder(ctx, shop.ID, cake.Times(1))), http.StatusConflict, "sold_out")
}

func TestARecallReachesNoShowsAndTheArchiveOnceThatIsBack(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop, customer := w.OpenShop(autoAccept), w.Customer()
	cake := shop.Sell(priced("Cake", 5000))
	collected, missed := collect(t, customer, cake, 1), customer.Buy(cake, 2)
	w.Pass(day)
	customer.Await(missed, api.NoShow)
	w.Pass(8 * day)
	w.AwaitCount(devstack.MainBackend, 0, "orders WHERE store_id = $1", shop.ID)

	w.Stop("mongodb")
	recall := map[string]string{"business_date": collected.BusinessDate, "reason": "Listeria"}
	require.NoError(t, w.Operator.Do(ctx, http.MethodPost, w.Ops("/stores/%s/products/%s/recall", shop.ID, cake.ID), recall, http.StatusAccepted))
	w.Kill("main-backend")
	w.Start("mongodb", "main-backend")

	assert.True(t, awaitRefunded(t, w.World, customer, collected, 5000).Lines[0].Recalled)
	awaitRefunded(t, w.World, customer, missed, 10_000)
	assert.Len(t, notices(t, customer.Client)["product_recalled"], 2)
	assert.Len(t, notices(t, shop.Client)["store_product_recalled"], 1)
	w.AwaitCount(devstack.MainBackend, 0, "business_days WHERE new_incidents")
	assert.Equal(t, h.Units{Quantity: 20}, cake.Units(), "another day is not touched")
}
