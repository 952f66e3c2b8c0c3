package buying

import (
	"net/http"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // For machines without a time zone database.

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestABusinessDayRunsPastMidnightInAnyProcessTimeZone(t *testing.T) {
	for _, zone := range []string{"UTC", "America/Los_Angeles"} {
		t.Run(zone, func(t *testing.T) {
			w, ctx := h.Isolated(t), t.Context()
			w.Reconfigure(devstack.Settings{"TZ": zone})
			seoul := h.Must(time.LoadLocation("Asia/Seoul"))(t)
			year, month, day := w.Time().In(seoul).AddDate(0, 0, 1).Date()
			at := func(hour, minute int) time.Time { return time.Date(year, month, day, hour, minute, 0, 0, seoul) }

			w.PassUntil(at(23, 0))
			shop := w.OpenShop(func(s *api.Store) {
				s.TimeZone, s.Hours, s.AutoAccept = "Asia/Seoul", api.EveryDay("18:00", "22:00", "01:00", "01:00"), true
			})
			bread, customer := shop.Sell(h.Bread(5)), w.Customer()
			evening := customer.Buy(bread, 2)

			w.PassUntil(at(24, 30))
			night := customer.Buy(bread, 1)
			assert.Equal(t, at(25, 0).UTC(), night.PickupEndsAt)
			assert.Equal(t, at(23, 0).Format(time.DateOnly), h.Must(shop.Dashboard(ctx, shop.ID))(t).BusinessDate)
			assert.Equal(t, h.Units{Quantity: 5, Sold: 3}, bread.Units())
			assert.Equal(t, api.Completed, h.Must(shop.Redeem(ctx, shop.ID, evening.PickupCode))(t).Status)

			w.PassUntil(at(25, 0))
			h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusConflict, "store_closed")
			customer.Await(night, api.NoShow)

			w.PassUntil(at(24+18, 0))
			h.Eventually(t, func(c *assert.CollectT) {
				assert.Equal(c, at(24+18, 0).Format(time.DateOnly), h.Must(shop.Dashboard(ctx, shop.ID))(c).BusinessDate)
			})
			assert.Equal(t, h.Units{Quantity: 5}, bread.Units())
		})
	}
}

func TestZerosInAProductReadBackAsSent(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	zeros := api.Product{Name: "Bread bag", Category: "bakery", ListPrice: 9900, MaxPerCustomer: new(3), Markdowns: []api.Markdown{}, NutritionTags: []string{}}
	item := shop.Sell(zeros)
	zeros.ID, zeros.Etag = item.ID, `"1"`
	address := shop.Main("/seller/stores/%s/products/%s", shop.ID, item.ID)

	assert.Equal(t, zeros, h.Must(api.Get[api.Product](ctx, shop.Client, address))(t))
	assert.Equal(t, []api.Offer{{
		ProductID: item.ID, Name: "Bread bag", Category: "bakery", NutritionTags: []string{}, ListPrice: 9900, Price: 9900, MaxPerCustomer: new(3),
	}}, h.Must(w.Store(ctx, shop.ID))(t).Offers)

	others := zeros
	others.DailyQuantity, others.DiscountPercent = 8, 30
	others.Etag, zeros.Etag = `"2"`, `"3"`
	for _, sent := range []api.Product{others, zeros} {
		assert.Equal(t, sent, h.Must(api.Call[api.Product](ctx, shop.Client, http.MethodPut, address, sent, http.StatusOK))(t))
		assert.Equal(t, sent, h.Must(api.Get[api.Product](ctx, shop.Client, address))(t))
	}
}

func TestAStoreSellsOnlyWithPaymentInfoThatPortOneAccepts(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	seller := w.Seller()
	store := h.Must(seller.CreateStore(ctx, w.StoreDetails()))(t)
	merchant := h.Must(w.NewMerchant(ctx))(t)
	mistyped := merchant
	mistyped.APISecret += "x"

	h.Refused(t, seller.SetPaymentInfo(ctx, store.ID, mistyped), http.StatusUnprocessableEntity, "portone_rejected_credentials")
	h.Refused(t, h.ErrorOf(seller.Publish(ctx, store.ID)), http.StatusConflict, "payment_info_missing")
	h.Refused(t, h.ErrorOf(w.Store(ctx, store.ID)), http.StatusNotFound, "")

	saved := h.Must(seller.Send(ctx, http.MethodPut, w.Payment("/seller/stores/%s/payment-info", store.ID), merchant))(t)
	require.NoError(t, saved.Err(http.StatusOK))
	for _, secret := range []string{merchant.APISecret, strings.TrimPrefix(merchant.WebhookSecret, "whsec_")} {
		assert.NotContains(t, string(saved.Body), secret)
		assert.Empty(t, w.Logged(secret))
	}
	assert.Equal(t, "published", h.Must(seller.Publish(ctx, store.ID))(t).Status)
}

func TestAPickupCodeWorksOnceAndOnlyAtItsStore(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, elsewhere, customer := w.OpenShop(), w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)

	for range 2 {
		assert.Equal(t, api.Accepted, h.Must(shop.Accept(ctx, shop.ID, order.ID))(t).Status)
	}
	assert.Empty(t, h.Must(shop.StoreOrders(ctx, shop.ID, api.Accepted))(t)[0].PickupCode, "the seller learns the code only from the customer")
	h.Refused(t, h.ErrorOf(elsewhere.Redeem(ctx, elsewhere.ID, order.PickupCode)), http.StatusNotFound, "")

	_, errs := h.AtOnce(5, func(int) (api.Order, error) { return shop.Redeem(ctx, shop.ID, order.PickupCode) })
	assert.Equal(t, map[string]int{"ok": 1, "already_picked_up": 4}, h.Tally(errs))
	h.Refused(t, h.ErrorOf(customer.CancelOrder(ctx, order.ID)), http.StatusConflict, "invalid_order_state")
}

func TestClosingAStoreRefundsEveryOpenOrder(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(10))
	paid, accepted, collected, held := customer.Buy(bread, 1), customer.Buy(bread, 2), customer.Buy(bread, 3), customer.Hold(bread, 1)
	h.Must(shop.Accept(ctx, shop.ID, accepted.ID))(t)
	h.Must(shop.Redeem(ctx, shop.ID, collected.PickupCode))(t)

	for range 2 {
		require.NoError(t, shop.CloseStore(ctx, shop.ID, "The oven broke"))
	}

	h.Refused(t, h.ErrorOf(shop.Redeem(ctx, shop.ID, accepted.PickupCode)), http.StatusConflict, "")
	h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusConflict, "store_closed")
	customer.AwaitFullRefund(paid)
	customer.AwaitFullRefund(accepted)
	assert.Zero(t, customer.Await(held, api.Cancelled).Refund)
	assert.Equal(t, api.Completed, customer.Reload(collected).Status)
	assert.Equal(t, h.Units{Quantity: 10, Sold: 3}, bread.Units())
}
