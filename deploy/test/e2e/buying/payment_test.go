package buying

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheWebhookPaysAnOrderWhoseBrowserWasClosed(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)

	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order)})

	assert.NotEmpty(t, customer.Await(order, api.Paid).PickupCode)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestAChargeThatNobodyReportedBecomesASaleOrIsRefunded(t *testing.T) {
	w := h.Isolated(t)
	shop, lucky, unlucky := w.OpenShop(), w.Customer(), w.Customer()
	stillThere, soldMeanwhile := shop.Sell(h.Bread(1)), shop.Sell(h.Bread(1))
	sold, refunded := lucky.Hold(stillThere, 1), unlucky.Hold(soldMeanwhile, 1)
	windows := []api.Window{lucky.OpenWindow(sold), unlucky.OpenWindow(refunded)}

	// The outage keeps both charges unknown until the holds have run out.
	shop.Inject(api.Faults{Down: true})
	for _, window := range windows {
		require.NoError(t, w.Pay(t.Context(), api.Attempt{PortOne: window, Webhook: new(false)}))
	}
	w.Pass(11 * time.Minute)
	lucky.Await(sold, api.Lapsed)
	unlucky.Await(refunded, api.Lapsed)
	rival := w.Customer()
	h.Eventually(t, func(c *assert.CollectT) { h.Must(rival.PlaceOrder(t.Context(), shop.ID, soldMeanwhile.Times(1)))(c) })
	shop.Inject(api.Faults{})

	lucky.Await(sold, api.Paid)
	unlucky.AwaitFullRefund(refunded)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, stillThere.Units())
	assert.Equal(t, h.Units{Quantity: 1, Held: 1}, soldMeanwhile.Units())
}

func TestManyConfirmationsAndWebhooksMakeOneSale(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	order := customer.Hold(bread, 2)
	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order), Webhook: new(false)})

	answers, errs := h.AtOnce(20, func(i int) (string, error) {
		if i%2 == 0 {
			confirmation, err := customer.Confirm(ctx, order.PaymentID)
			return "confirmed as " + string(confirmation.OrderStatus), err
		}
		statuses, err := w.SendWebhook(ctx, order.PaymentID)
		return fmt.Sprint("webhook answered ", statuses), err
	})

	require.Equal(t, map[string]int{"ok": 20}, h.Tally(errs))
	assert.Equal(t, slices.Repeat([]string{"confirmed as paid", "webhook answered [200]"}, 10), answers)
	assert.Equal(t, h.Units{Quantity: 5, Sold: 2}, bread.Units())
	assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: order.Total}, w.BooksOf(order))
}

func TestOrderChargeAndRefundAgreeToTheWon(t *testing.T) {
	w := h.Shared(t)
	product := h.Bread(3)
	product.ListPrice, product.DiscountPercent = 3333, 33
	bread, customer := w.OpenShop().Sell(product), w.Customer()
	assert.EqualValues(t, 2230, h.Must(w.Store(t.Context(), bread.Shop.ID))(t).Offers[0].Price)

	order := customer.Buy(bread, 3)
	assert.EqualValues(t, 2230, order.Lines[0].UnitPrice)
	assert.EqualValues(t, 6690, order.Total)

	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
	assert.Equal(t, api.Refund{Status: api.RefundCompleted, Amount: 6690, Refunded: 6690}, customer.AwaitFullRefund(order).Refund)
	assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: 6690, Refunded: 6690, RefundCount: 1}, w.BooksOf(order))
}

func TestConfirmingBeforePayingKeepsTheHold(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)

	// PortOne does not know the payment at first, and then knows it in each state in which no money has moved.
	for _, outcome := range []string{"ready", "pending", "virtual_account", "paid"} {
		h.Refused(t, h.ErrorOf(customer.Confirm(ctx, order.PaymentID)), http.StatusConflict, "payment_not_completed")
		assert.Equal(t, api.Held, customer.Reload(order).Status)
		assert.Equal(t, h.Units{Quantity: 1, Held: 1}, bread.Units())
		customer.Attempt(api.Attempt{PortOne: window, Outcome: outcome, Webhook: new(false)})
	}

	first := h.Must(customer.Confirm(ctx, order.PaymentID))(t)
	assert.Equal(t, api.Paid, first.OrderStatus)
	assert.Equal(t, first, h.Must(customer.Confirm(ctx, order.PaymentID))(t))
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestAnEarlyWebhookAndACardDiscountStillMakeASale(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)

	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order), EarlyWebhook: true, Discount: 1000})

	assert.Equal(t, api.Paid, h.Must(customer.Confirm(t.Context(), order.PaymentID))(t).OrderStatus)
}

func TestAPaymentConfirmedWhileMainBackendAndKafkaAreDownIsNotLost(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)
	w.Kill(string(devstack.MainBackend), "kafka")

	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	assert.Empty(t, h.Must(customer.Confirm(ctx, order.PaymentID))(t).OrderStatus)
	health := h.Must(w.Health(ctx, w.PaymentURL))(t)
	assert.Equal(t, "degraded", health.Status)
	assert.Positive(t, health.Outbox.Pending)

	// Nothing that payment-backend had in memory may be needed, and both services start without the broker.
	w.Kill(string(devstack.PaymentBackend))
	w.Start(string(devstack.PaymentBackend), string(devstack.MainBackend), "kafka")

	customer.Await(order, api.Paid)
	assert.Equal(t, h.Units{Quantity: 1, Sold: 1}, bread.Units())
}

func TestAPaymentStaysWithThePortOneAccountOfItsCheckout(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, old := shop.Sell(h.Bread(5)), shop.Merchant
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)

	shop.UseMerchant(h.Must(w.NewMerchant(ctx))(t))
	assert.Equal(t, old.PortoneStoreID, customer.OpenWindow(order).StoreID, "or the order could be charged on both accounts")
	assert.Equal(t, shop.Merchant.PortoneStoreID, customer.OpenWindow(customer.Hold(bread, 1)).StoreID)
	customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	assert.Equal(t, []int{http.StatusOK}, h.Must(w.SendWebhook(ctx, order.PaymentID))(t), "it is signed with the old account's secret")

	customer.Await(order, api.Paid)
	h.Must(shop.CancelAsSeller(ctx, shop.ID, order.ID, api.Cancellation{}))(t)
	customer.AwaitFullRefund(order)
}

func TestAForgedWebhookIsRefused(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(1)), w.Customer()
	order := customer.Hold(bread, 1)
	window := customer.OpenWindow(order)
	forger := w.With("webhook-id", "msg1").With("webhook-timestamp", fmt.Sprint(time.Now().Unix())).
		With("webhook-signature", "v1,cRuzgYH//4Cd/RN7a6GbEWEDb1QVo85Pk7SbBUkqZtU=")
	body := api.Raw(fmt.Sprintf(`{"type":"Transaction.Paid","data":{"storeId":%q,"paymentId":%q}}`, window.StoreID, window.PaymentID))

	for _, sender := range []api.Client{forger, w.Client} {
		h.Refused(t, sender.Do(t.Context(), http.MethodPost, window.NoticeURLs[0], body, http.StatusOK), http.StatusBadRequest, "")
	}
	assert.Equal(t, api.Held, customer.Reload(order).Status)
}
