package gateways

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// asked is the part of the buyer that the options ask for, and no more.
func asked(options api.PaymentOptions) (given api.Buyer) {
	if slices.Contains(options.CustomerFields, "name") {
		given.Name = buyer.Name
	}
	if slices.Contains(options.CustomerFields, "phone") {
		given.Phone = buyer.Phone
	}
	if slices.Contains(options.CustomerFields, "email") {
		given.Email = buyer.Email
	}
	return given
}

func offered(options api.PaymentOptions) (ways []api.Choices) {
	for _, method := range options.PayMethods {
		wallets := []string{""}
		if method == "easy_pay" && len(options.EasyPayProviders) > 0 {
			wallets = options.EasyPayProviders
		}
		for _, wallet := range wallets {
			ways = append(ways, api.Choices{PayMethod: method, EasyPayProvider: wallet})
		}
	}
	return ways
}

func TestEveryGatewayTakesAPurchaseAndAPartialRefund(t *testing.T) {
	for _, gateway := range everyGateway {
		t.Run(gateway, func(t *testing.T) {
			w, ctx := h.Shared(t), t.Context()
			shop, customer := w.OpenShopAt(gateway), w.Customer()
			item := shop.Sell(pricedAt(4500))
			options := h.Must(w.PaymentOptions(ctx, shop.ID))(t)
			require.Equal(t, gateway, options.PgProvider)

			order := customer.PayWith(customer.Hold(item, 3), api.Choices{Customer: asked(options)})
			h.Must(shop.RefundUnits(ctx, shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{item.Times(1)}}))(t)

			customer.AwaitRefund(order, api.RefundCompleted)
			assert.Equal(t, api.Books{PaymentID: order.PaymentID, Charged: 13500, Refunded: 4500, RefundCount: 1}, w.BooksOf(order))
		})
	}
}

func TestEveryWayThatIsOfferedOpensTheWindowEvenForASmallAmount(t *testing.T) {
	for _, gateway := range everyGateway {
		t.Run(gateway, func(t *testing.T) {
			w := h.Shared(t)
			shop, customer := w.OpenShopAt(gateway), w.Customer()
			options := h.Must(w.PaymentOptions(t.Context(), shop.ID))(t)
			order := customer.Hold(shop.Sell(pricedAt(500)), 1)
			ways := offered(options)
			require.NotEmpty(t, ways)

			for _, way := range ways {
				for _, way.Customer = range []api.Buyer{asked(options), buyer} {
					window := h.Must(customer.CheckoutWith(t.Context(), order.ID, way))(t).PortOne

					assert.NoError(t, w.Pay(t.Context(), api.Attempt{PortOne: window, Outcome: "ready", Webhook: new(false)}), way)
					assert.Equal(t, strings.ToUpper(way.PayMethod), window.PayMethod)
					assert.Contains(t, string(window.Given["easyPay"]), way.EasyPayProvider)
				}
			}
		})
	}
}

func TestAnOrderIDIsEnoughWhereverTheGatewayAsksNoMore(t *testing.T) {
	all := []string{"customer.name", "customer.phone", "customer.email"}
	demands := map[string][]string{"INICIS_V2": all, "WELCOME": all, "KSNET": {"customer.name"}, "SMARTRO_V2": {"customer.phone"}}
	for _, gateway := range everyGateway {
		t.Run(gateway, func(t *testing.T) {
			w := h.Shared(t)
			customer := w.Customer()
			order := customer.Hold(w.OpenShopAt(gateway).Sell(h.Bread(1)), 1)

			checkout, err := customer.Checkout(t.Context(), order.ID)

			if demands[gateway] != nil {
				assert.Equal(t, demands[gateway], refusedFields(t, err))
				return
			}
			require.NoError(t, err)
			customer.Attempt(api.Attempt{PortOne: checkout.PortOne})
			customer.Await(order, api.Paid)
		})
	}
}

func TestWhatAGatewayWouldRefuseIsNamedAndCostsNoHold(t *testing.T) {
	for _, c := range []struct {
		gateway, field string
		choices        api.Choices
	}{
		{"TOSSPAYMENTS", "easy_pay_provider", api.Choices{PayMethod: "easy_pay"}},
		{"KPN", "easy_pay_provider", api.Choices{EasyPayProvider: "NAVERPAY"}},
		{"KAKAOPAY", "pay_method", api.Choices{PayMethod: "card"}},
		{"SMARTRO_V2", "customer.email", api.Choices{Customer: api.Buyer{Phone: buyer.Phone, Email: strings.Repeat("a", 50) + "@example.com"}}},
		{"KCP_V2", "app_scheme", api.Choices{AppScheme: "https://example.com"}},
	} {
		t.Run(c.gateway, func(t *testing.T) {
			w := h.Shared(t)
			item, customer := w.OpenShopAt(c.gateway).Sell(h.Bread(1)), w.Customer()
			order := customer.Hold(item, 1)

			_, err := customer.CheckoutWith(t.Context(), order.ID, c.choices)

			assert.Equal(t, []string{c.field}, refusedFields(t, err))
			assert.Equal(t, api.Held, customer.Reload(order).Status)
			assert.Equal(t, 1, item.Units().Held)
		})
	}
}

func TestAnAppsSchemeReachesTheWindow(t *testing.T) {
	w := h.Shared(t)
	customer := w.Customer()
	order := customer.Hold(w.OpenShopAt("KAKAOPAY").Sell(h.Bread(1)), 1)

	window := h.Must(customer.CheckoutWith(t.Context(), order.ID, api.Choices{AppScheme: "myapp://"}))(t).PortOne

	assert.JSONEq(t, `"myapp://"`, string(window.Given["appScheme"]))
	assert.NotContains(t, customer.OpenWindow(order).Given, "appScheme")
}

func TestAStoreWithoutPaymentInfoHasNoOptions(t *testing.T) {
	w := h.Shared(t)
	store := h.Must(w.Seller().CreateStore(t.Context(), w.StoreDetails()))(t)

	h.Refused(t, h.ErrorOf(w.PaymentOptions(t.Context(), store.ID)), http.StatusNotFound, "not_found")
}
