package buying

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// staleRefusal is the longest that a unit which has come back may still be refused as sold out.
const staleRefusal = 2 * time.Second

// lastUnit is a hold on the last unit of a product that is limited to one each. Someone else holds the
// other unit for longer, so a unit that came back twice would show in the figures.
type lastUnit struct {
	item     h.Item
	customer *h.Customer
	order    api.Order
}

func holdLastUnit(t *testing.T, w *h.World) lastUnit {
	product := h.Bread(2)
	product.MaxPerCustomer = new(1)
	item, other, customer := w.OpenShop().Sell(product), w.Customer(), w.Customer()
	other.OpenWindow(other.Hold(item, 1))
	order := customer.Hold(item, 1)
	h.Refused(t, h.ErrorOf(w.Customer().PlaceOrder(t.Context(), item.Shop.ID, item.Times(1))), http.StatusConflict, "sold_out")
	return lastUnit{item: item, customer: customer, order: order}
}

// buyAgain is called once the hold is known to have ended. It judges a refusal by when the request was sent,
// so a slow machine cannot fail it.
func (u lastUnit) buyAgain(t *testing.T) {
	ended := time.Now()
	require.Equal(t, h.Units{Quantity: 2, Held: 1}, u.item.Units())
	for {
		sent := time.Now()
		order, err := u.customer.PlaceOrder(t.Context(), u.item.Shop.ID, u.item.Times(1))
		if err == nil {
			u.customer.PayFor(order)
			assert.Equal(t, h.Units{Quantity: 2, Held: 1, Sold: 1}, u.item.Units())
			return
		}
		h.Refused(t, err, http.StatusConflict, "sold_out")
		require.Less(t, sent.Sub(ended), staleRefusal, "the unit is still refused")
		time.Sleep(100 * time.Millisecond)
	}
}

func TestADeclinedPaymentReturnsTheUnitOnceAfterTwoMinutes(t *testing.T) {
	w := h.Isolated(t)
	u := holdLastUnit(t, w.World)

	u.customer.Attempt(api.Attempt{PortOne: u.customer.OpenWindow(u.order), Outcome: "declined"})
	report := func() api.Order {
		assert.Equal(t, []int{http.StatusOK}, h.Must(w.SendWebhook(t.Context(), u.order.PaymentID))(t))
		h.Refused(t, h.ErrorOf(u.customer.Confirm(t.Context(), u.order.PaymentID)), http.StatusConflict, "payment_declined")
		return u.customer.Reload(u.order)
	}
	first := report()
	require.Equal(t, api.Held, first.Status)
	assert.WithinRange(t, first.HoldExpiresAt, u.order.HoldExpiresAt.Add(-3*time.Minute), w.Time().Add(2*time.Minute))
	w.Pass(20 * time.Second)
	assert.Equal(t, first, report(), "a repeat changes nothing")

	w.PassUntil(first.HoldExpiresAt)
	u.customer.Await(u.order, api.Lapsed)
	u.buyAgain(t)
}

func TestACancelledHoldReturnsTheUnitOnce(t *testing.T) {
	u := holdLastUnit(t, h.Shared(t))

	answers, errs := h.AtOnce(2, func(int) (api.Order, error) { return u.customer.CancelOrder(t.Context(), u.order.ID) })

	require.Equal(t, map[string]int{"ok": 2}, h.Tally(errs))
	assert.Equal(t, api.Cancelled, answers[0].Status)
	assert.Equal(t, answers[0], answers[1])
	u.buyAgain(t)
}

func TestAnExpiredHoldReturnsTheUnitOnce(t *testing.T) {
	w := h.Replicated(t, 2) // Each replica's job sees the hold run out.
	u := holdLastUnit(t, w.World)
	assert.WithinDuration(t, w.Time().Add(5*time.Minute), u.order.HoldExpiresAt, time.Minute)

	w.PassUntil(u.order.HoldExpiresAt)
	u.customer.Await(u.order, api.Lapsed)
	h.Must(u.customer.CancelOrder(t.Context(), u.order.ID))(t)

	u.buyAgain(t)
}

func TestAnOldDeclineDoesNotEndTheNextCheckoutsHold(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order), Outcome: "declined"})
	h.Refused(t, h.ErrorOf(customer.Confirm(t.Context(), order.PaymentID)), http.StatusConflict, "payment_declined")

	checkedOut := w.Time()
	window := customer.OpenWindow(order)
	assert.Equal(t, []int{http.StatusOK}, h.Must(w.SendWebhook(t.Context(), order.PaymentID))(t))
	assert.Greater(t, customer.Reload(order).HoldExpiresAt.Sub(checkedOut), 9*time.Minute)

	customer.Attempt(api.Attempt{PortOne: window})
	customer.Await(order, api.Paid)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestACustomerHoldsThreeOrdersAtMost(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(20)), w.Customer()

	_, errs := h.AtOnce(8, func(int) (api.Order, error) { return customer.PlaceOrder(t.Context(), bread.Shop.ID, bread.Times(1)) })

	assert.Equal(t, map[string]int{"ok": 3, "too_many_holds": 5}, h.Tally(errs))
}

func TestACustomerWhoNeverPaysCannotHoldAStoresUnitsAllDay(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, elsewhere, customer := w.OpenShop().Sell(h.Bread(5)), w.OpenShop().Sell(h.Bread(5)), w.Customer()
	for range 7 {
		customer.Hold(bread, 2)
		customer.Hold(bread, 2)
		w.Pass(6 * time.Minute)
		h.Eventually(t, func(c *assert.CollectT) { assert.Zero(c, bread.Units().Held) })
	}
	last := customer.Hold(bread, 5)
	window := customer.OpenWindow(last)
	w.Pass(11 * time.Minute)
	customer.Await(last, api.Lapsed)

	h.Eventually(t, func(c *assert.CollectT) { // Redis says sold out until just after the lapse has been committed.
		assert.ErrorContains(c, h.ErrorOf(customer.PlaceOrder(ctx, bread.Shop.ID, bread.Times(1))), "409 too_many_holds")
	})
	customer.Hold(elsewhere, 1)
	customer.Attempt(api.Attempt{PortOne: window})
	customer.Await(last, api.Paid)
}

func TestALapsedOrderCannotBeUsedToBuyPastTheLimit(t *testing.T) {
	w := h.Isolated(t)
	product := h.Bread(20)
	product.MaxPerCustomer = new(2)
	bread := w.OpenShop().Sell(product)
	payingOrders := [][][]int{{{0}, {1}}, {{1}, {0}}, {{0, 1}}} // The lapsed one first, the held one first, and both at once.
	customers := w.Customers(len(payingOrders))
	orders, windows := make([][2]api.Order, len(customers)), make([][2]api.Window, len(customers))

	for i, customer := range customers {
		orders[i][0] = customer.Hold(bread, 2)
		windows[i][0] = customer.OpenWindow(orders[i][0])
		h.Refused(t, h.ErrorOf(customer.PlaceOrder(t.Context(), bread.Shop.ID, bread.Times(1))), http.StatusConflict, "purchase_limit_reached")
	}
	w.Pass(11 * time.Minute)
	for i, customer := range customers {
		customer.Await(orders[i][0], api.Lapsed)
		orders[i][1] = customer.Hold(bread, 2)
		windows[i][1] = customer.OpenWindow(orders[i][1])
		for _, together := range payingOrders[i] {
			_, errs := h.AtOnce(len(together), func(n int) (api.Confirmation, error) {
				if err := customer.Pay(t.Context(), api.Attempt{PortOne: windows[i][together[n]]}); err != nil {
					return api.Confirmation{}, err
				}
				return customer.Confirm(t.Context(), orders[i][together[n]].PaymentID)
			})
			require.Equal(t, map[string]int{"ok": len(together)}, h.Tally(errs))
		}
		customer.Await(orders[i][1], api.Paid)
		customer.AwaitFullRefund(orders[i][0])
	}

	assert.Equal(t, h.Units{Quantity: 20, Sold: 2 * len(customers)}, bread.Units())
}
