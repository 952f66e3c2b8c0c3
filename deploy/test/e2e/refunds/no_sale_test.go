package refunds

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAPaymentForAUnitThatWasSoldMeanwhileIsRefunded(t *testing.T) {
	w := h.Isolated(t)
	bread, slow, quick := w.OpenShop().Sell(h.Bread(1)), w.Customer(), w.Customer()
	lost := slow.Hold(bread, 1)
	window := slow.OpenWindow(lost)
	w.PassUntil(slow.Reload(lost).HoldExpiresAt)
	slow.Await(lost, api.Lapsed)
	var kept api.Order
	h.Eventually(t, func(c *assert.CollectT) {
		kept = h.Must(quick.PlaceOrder(t.Context(), bread.Shop.ID, bread.Times(1)))(c)
	})
	quick.PayFor(kept)

	slow.Attempt(api.Attempt{PortOne: window})

	assert.Equal(t, api.Cancelled, h.Must(slow.Confirm(t.Context(), lost.PaymentID))(t).OrderStatus)
	slow.AwaitFullRefund(lost)
	assert.Equal(t, api.Paid, quick.Reload(kept).Status)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestAChargeThatDoesNotMatchMakesNoSaleAndGoesBackInFull(t *testing.T) {
	for name, tamper := range map[string]func(*api.Attempt){
		"ten won short":    func(a *api.Attempt) { a.PortOne.TotalAmount -= 10 },
		"ten won over":     func(a *api.Attempt) { a.PortOne.TotalAmount += 10 },
		"another currency": func(a *api.Attempt) { a.PortOne.Currency = "JPY" },
		"a test channel":   func(a *api.Attempt) { a.TestChannel = true },
	} {
		t.Run(name, func(t *testing.T) {
			w := h.Shared(t)
			bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
			order := customer.Hold(bread, 1)
			attempt := api.Attempt{PortOne: customer.OpenWindow(order)}
			tamper(&attempt)

			customer.Attempt(attempt)

			h.Refused(t, h.ErrorOf(customer.Confirm(t.Context(), order.PaymentID)), http.StatusConflict, "payment_mismatch")
			order = customer.AwaitRefund(order, api.RefundCompleted)
			assert.Equal(t, api.Cancelled, order.Status)
			assert.Empty(t, order.PickupCode)
			charged := attempt.PortOne.TotalAmount
			assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: charged, Refunded: charged, RefundCount: 1}, w.BooksOf(order))
			assert.Equal(t, h.Units{Quantity: 1}, bread.Units())
		})
	}
}

func TestWithAutoAcceptAPaymentAfterSalesHaveEndedIsRefundedAndNeverANoShow(t *testing.T) {
	w := h.Isolated(t)
	customer := w.Customer()
	var orders []api.Order
	var windows []api.Window
	var shops []*h.Shop
	for range 2 {
		shop := w.OpenShop(func(s *api.Store) { s.AutoAccept = true })
		order := customer.Hold(shop.Sell(h.Bread(1)), 1)
		shops, orders, windows = append(shops, shop), append(orders, order), append(windows, customer.OpenWindow(order))
	}

	require.NoError(t, shops[0].CloseStore(t.Context(), shops[0].ID, "Oven broke"))
	customer.Attempt(api.Attempt{PortOne: windows[0]})
	customer.AwaitFullRefund(orders[0])

	// The second is charged in time, and handled too late.
	w.Stop(mainBackend)
	customer.Attempt(api.Attempt{PortOne: windows[1]})
	h.Must(customer.Confirm(t.Context(), orders[1].PaymentID))(t)
	w.PassUntil(orders[1].PickupEndsAt)
	w.Start(mainBackend)
	customer.AwaitFullRefund(orders[1])

	w.Pass(closeAfterPickup)
	w.AwaitQuiet()
	for _, order := range orders {
		customer.AwaitFullRefund(order)
	}
}
