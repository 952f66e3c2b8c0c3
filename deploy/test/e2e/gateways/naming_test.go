package gateways

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func gatewayOf(t *testing.T, shop *h.Shop) string {
	t.Helper()
	return h.Must(shop.PaymentInfo(t.Context(), shop.ID))(t).PgProvider
}

func TestWhileTheGatewayIsUnknownOneOfTheTwoMethodsWorksAndItsPaymentNamesIt(t *testing.T) {
	for _, gateway := range everyGateway {
		t.Run(gateway, func(t *testing.T) {
			w, ctx := h.Shared(t), t.Context()
			shop, customer := w.OpenShopAt(gateway), w.Customer()
			require.NoError(t, shop.NameGateway(ctx, shop.ID, ""))
			options := h.Must(w.PaymentOptions(ctx, shop.ID))(t)
			require.Equal(t, api.PaymentOptions{
				PayMethods: []string{"card", "easy_pay"}, EasyPayProviders: []string{}, CustomerFields: []string{"name", "phone", "email"},
			}, options)
			order := customer.Hold(shop.Sell(pricedAt(500)), 1)
			assert.Equal(t, "CARD", customer.OpenWindow(order).PayMethod, "nothing is insisted on")

			for _, way := range offered(options) {
				way.Customer = buyer
				if w.Pay(ctx, api.Attempt{PortOne: h.Must(customer.CheckoutWith(ctx, order.ID, way))(t).PortOne}) == nil {
					break
				}
			}

			h.Must(customer.Confirm(ctx, order.PaymentID))(t)
			assert.Equal(t, gateway, gatewayOf(t, shop))
		})
	}
}

func TestAPaymentCorrectsTheSellersChoice(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShopAt("KCP_V2")
	require.NoError(t, shop.NameGateway(t.Context(), shop.ID, " nice_v2 "))
	require.Equal(t, "NICE_V2", gatewayOf(t, shop))

	w.Customer().Buy(shop.Sell(h.Bread(1)), 1)

	assert.Equal(t, "KCP_V2", gatewayOf(t, shop))
}

func TestAPaymentThroughAnotherChannelNamesNothing(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShopAt("KCP_V2"), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	moved := shop.Merchant
	moved.ChannelKey, moved.PgProvider = "channel-key-new", ""
	shop.UseMerchant(moved)

	customer.Attempt(api.Attempt{PortOne: window})

	customer.Await(order, api.Paid)
	assert.Empty(t, gatewayOf(t, shop))
}

func TestAPutKeepsTheGatewayUnlessItSaysOtherwiseOrChangesTheChannel(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShopAt("KSNET")
	m := shop.Merchant
	put := func(channelKey, more string) (api.Merchant, error) {
		body := `{"portone_store_id":"` + m.PortoneStoreID + `","api_secret":"` + m.APISecret + `","webhook_secret":"` + m.WebhookSecret +
			`","channel_key":"` + channelKey + `"` + more + `}`
		return api.Call[api.Merchant](t.Context(), shop.Client, http.MethodPut, w.Payment("/seller/stores/%s/payment-info", shop.ID), api.Raw(body), http.StatusOK)
	}

	for _, bad := range []string{`"KCP"`, `7`} {
		assert.Equal(t, []string{"pg_provider"}, refusedFields(t, h.ErrorOf(put("another-key", `,"pg_provider":`+bad))))
	}
	assert.Equal(t, []string{"pg_provider"}, refusedFields(t, shop.NameGateway(t.Context(), shop.ID, "KCP")))
	for _, step := range []struct{ channelKey, more, want string }{
		{" " + m.ChannelKey, ``, "KSNET"},
		{m.ChannelKey, `,"pg_provider":null`, ""},
		{m.ChannelKey, `,"pg_provider":"kpn"`, "KPN"},
		{"another-key", ``, ""},
		{m.ChannelKey, ``, ""},
		{"another-key", `,"pg_provider":"GALAXIA"`, "GALAXIA"},
	} {
		assert.Equal(t, step.want, h.Must(put(step.channelKey, step.more))(t).PgProvider, step)
		assert.Equal(t, step.want, gatewayOf(t, shop), step)
	}
}

func TestAnOrdersOptionsAreThoseOfTheAccountThatItStaysWith(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, other, customer := w.OpenShopAt("KAKAOPAY"), w.OpenShopAt("KPN"), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	customer.OpenWindow(order)
	shop.UseMerchant(h.Must(w.NewMerchantAt(ctx, "KCP_V2"))(t))
	forOrder := func(storeID string) string {
		return h.Must(api.Get[api.PaymentOptions](ctx, w.Client, w.Payment("/stores/%s/payment-options?payment_id=%s", storeID, order.PaymentID)))(t).PgProvider
	}

	assert.Equal(t, "KCP_V2", h.Must(w.PaymentOptions(ctx, shop.ID))(t).PgProvider)
	assert.Equal(t, "KAKAOPAY", forOrder(shop.ID))
	assert.Equal(t, "KPN", forOrder(other.ID))
	customer.PayFor(order)
	assert.Equal(t, "KCP_V2", gatewayOf(t, shop))
}
