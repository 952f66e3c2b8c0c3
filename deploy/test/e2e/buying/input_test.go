package buying

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// assertNames wants a 4xx problem document that blames the field.
func assertNames(t *testing.T, field string, answer api.Exchange) {
	t.Helper()
	var problem *api.Problem
	if !assert.ErrorAs(t, answer.Err(0), &problem, "bad %s", field) {
		return
	}
	var blamed []string
	for _, e := range problem.Errors {
		blamed = append(blamed, strings.ToLower(e.Field))
	}
	assert.Contains(t, []int{http.StatusBadRequest, http.StatusUnprocessableEntity}, problem.Status, "%s %s: %v", answer.Method, answer.URL, problem)
	assert.Contains(t, blamed, strings.ToLower(field), "%s %s: %v", answer.Method, answer.URL, problem)
}

func TestABadQuantityIsNamedAndHoldsNothing(t *testing.T) {
	w := h.Shared(t)
	bread, customer := w.OpenShop().Sell(h.Bread(200)), w.Customer()

	for _, quantity := range []string{`0`, `-1`, `100`, `1.5`, `"2"`, `null`, `true`, `99999999999999999999`} {
		body := fmt.Sprintf(`{"store_id":%q,"lines":[{"product_id":%[2]q,"quantity":1},{"product_id":%[2]q,"quantity":%s}]}`,
			bread.Shop.ID, bread.ID, quantity)
		assertNames(t, "lines[1].quantity", h.Must(customer.Send(t.Context(), http.MethodPost, w.Main("/orders"), api.Raw(body)))(t))
	}

	assert.Empty(t, h.Must(customer.Orders(t.Context()))(t))
	assert.Equal(t, h.Units{Quantity: 200}, bread.Units())
}

// withNUL returns, for each string in a JSON value, a copy of the value in which that string ends in NUL.
func withNUL(path string, value any) map[string]any {
	spoilt := map[string]any{}
	switch value := value.(type) {
	case string:
		spoilt[strings.TrimPrefix(path, ".")] = value + "\x00"
	case []any:
		for field, item := range withNUL(path+"[0]", value[0]) {
			spoilt[field] = slices.Concat([]any{item}, value[1:])
		}
	case map[string]any:
		for name, member := range value {
			for field, changed := range withNUL(path+"."+name, member) {
				object := maps.Clone(value)
				object[name], spoilt[field] = changed, object
			}
		}
	}
	return spoilt
}

func TestNULIsRefusedInEveryTextAndID(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	order := customer.Buy(bread, 1)
	why := api.RefundRequest{Reason: "Sorry"}

	for _, request := range []struct {
		caller      api.Client
		method, url string
		body        any
	}{
		{shop.Client, http.MethodPost, w.Main("/seller/stores"), w.StoreDetails()},
		{shop.Client, http.MethodPost, w.Main("/seller/stores/%s/products", shop.ID), h.Bread(1)},
		{shop.Client, http.MethodPost, w.Main("/seller/stores/%s/close", shop.ID), why},
		{shop.Client, http.MethodPost, w.Main("/seller/stores/%s/orders/%s/cancel", shop.ID, order.ID), why},
		{shop.Client, http.MethodPost, w.Main("/seller/stores/%s/pickups", shop.ID), map[string]string{"code": order.PickupCode}},
		{shop.Client, http.MethodPut, w.Payment("/seller/stores/%s/payment-info", shop.ID), shop.Merchant},
		{customer.Client, http.MethodPost, w.Main("/orders"), api.Basket{StoreID: shop.ID, Lines: []api.Line{bread.Times(1)}}},
		{customer.Client, http.MethodPost, w.Main("/orders/%s/cancel", order.ID), why},
		{customer.Client, http.MethodPost, w.Payment("/checkouts"), map[string]string{"order_id": order.ID}},
		{w.Client, http.MethodPost, w.Main("/auth/refresh"), map[string]string{"refresh_token": "token"}},
	} {
		var valid any
		require.NoError(t, json.Unmarshal(h.Must(json.Marshal(request.body))(t), &valid))
		for field, body := range withNUL("", valid) {
			assertNames(t, field, h.Must(request.caller.Send(ctx, request.method, request.url, body))(t))
		}
	}
	assertNames(t, "store_id", h.Must(w.Send(ctx, http.MethodGet, w.Main("/stores/%s%%00", shop.ID), nil))(t))
	assertNames(t, "order_id", h.Must(customer.Send(ctx, http.MethodGet, w.Main("/orders/%s%%00", order.ID), nil))(t))
	assertNames(t, "cursor", h.Must(customer.Send(ctx, http.MethodGet, w.Main("/orders?cursor=%%00"), nil))(t))
	assertNames(t, "payment_id", h.Must(customer.Send(ctx, http.MethodPost, w.Payment("/payments/%s%%00/confirm", order.PaymentID), nil))(t))

	assert.Equal(t, []api.Order{order}, h.Must(customer.Orders(ctx))(t))
	assert.Len(t, h.Must(api.All[api.Store](ctx, shop.Client, w.Main("/seller/stores")))(t), 1)
	assert.Len(t, h.Must(w.Store(ctx, shop.ID))(t).Offers, 1)
	customer.Hold(bread, 1) // The store has not closed.
}

func TestNULInAHeaderIsRefused(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread := w.OpenShop().Sell(h.Bread(5))
	token := h.Must(w.SignIn(ctx, h.Stranger(api.Customer)))(t).AccessToken
	body := h.Must(json.Marshal(api.Basket{StoreID: bread.Shop.ID, Lines: []api.Line{bread.Times(1)}}))(t)

	// Go's client refuses to send such a header, so the request is written by hand.
	conn := h.Must(new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(w.MainURL, "http://")))(t)
	defer conn.Close()
	h.Must(fmt.Fprintf(conn, "POST /api/v1/orders HTTP/1.1\r\nHost: lastcall\r\nAuthorization: Bearer %s\r\nIdempotency-Key: a\x00b\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", token, len(body), body))(t)
	resp, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(t, err)
	defer resp.Body.Close()

	assertNames(t, "Idempotency-Key", api.Exchange{Status: resp.StatusCode, Header: resp.Header, Body: h.Must(io.ReadAll(resp.Body))(t)})
	assert.Equal(t, h.Units{Quantity: 5}, bread.Units())
}

func TestEveryBadFieldOfAStoreOrProductIsNamed(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	store := w.StoreDetails()
	store.Name, store.Phone, store.TimeZone, store.Address.Lat = " ", "call us", "Mars/Olympus", 91
	store.Hours[0].Open, store.Hours[1].Weekday = "25:00", "someday"
	product := api.Product{Name: strings.Repeat("빵", 5000), Category: "tyres", ListPrice: 99, DiscountPercent: 91, DailyQuantity: -1}

	refusedStore := h.Must(shop.Send(ctx, http.MethodPost, w.Main("/seller/stores"), store))(t)
	for _, field := range []string{"name", "phone", "time_zone", "address.lat", "hours[0].open", "hours[1].weekday"} {
		assertNames(t, field, refusedStore)
	}
	refusedProduct := h.Must(shop.Send(ctx, http.MethodPost, w.Main("/seller/stores/%s/products", shop.ID), product))(t)
	for _, field := range []string{"name", "category", "list_price", "discount_percent", "daily_quantity"} {
		assertNames(t, field, refusedProduct)
	}

	assert.Len(t, h.Must(api.All[api.Store](ctx, shop.Client, w.Main("/seller/stores")))(t), 1)
	assert.Empty(t, h.Must(w.Store(ctx, shop.ID))(t).Offers)
}

func TestABodyThatIsNoUsableJSONGetsAProblemDocument(t *testing.T) {
	w := h.Shared(t)
	customer := w.Customer()

	for body, status := range map[api.Raw]int{
		``: http.StatusBadRequest, `{"order_id":`: http.StatusBadRequest,
		`[]`: http.StatusUnprocessableEntity, "{\"order_id\":\"\xff\"}": http.StatusUnprocessableEntity,
		api.Raw(`{"order_id":"` + strings.Repeat("x", 1<<20) + `"}`): http.StatusRequestEntityTooLarge,
	} {
		for _, url := range []string{w.Main("/orders"), w.Payment("/checkouts")} {
			h.Refused(t, customer.Do(t.Context(), http.MethodPost, url, body, http.StatusOK), status, "")
		}
	}
}

func TestInputIsTakenAsPeopleTypeIt(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()

	for _, phone := range []string{"010-1234-5678", "01012345678", "+82 10 1234 5678"} {
		typed := w.StoreDetails()
		typed.Name, typed.Phone, typed.Hours = "  \u1108\u1161\u11bc집 ", phone, api.EveryDay("9:00", "09:30", "23:00", "24:00")
		store := h.Must(shop.CreateStore(ctx, typed))(t)
		assert.Equal(t, "빵집", store.Name)
		assert.Equal(t, "010-1234-5678", store.Phone)
		assert.Equal(t, api.EveryDay("09:00", "09:30", "23:00", "24:00"), store.Hours)
	}

	pasted := h.Must(w.NewMerchant(ctx))(t)
	require.NoError(t, shop.SetPaymentInfo(ctx, shop.ID, api.Merchant{
		PortoneStoreID: " " + pasted.PortoneStoreID, ChannelKey: pasted.ChannelKey + " ", APISecret: " " + pasted.APISecret + "\n", WebhookSecret: "\t" + pasted.WebhookSecret + " ",
	}))
	shop.Remember(pasted)
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	customer.Attempt(api.Attempt{PortOne: customer.OpenWindow(order), Webhook: new(false)})
	assert.Equal(t, []int{http.StatusOK}, h.Must(w.SendWebhook(ctx, order.PaymentID))(t))

	code := strings.ToLower(customer.Await(order, api.Paid).PickupCode)
	assert.Equal(t, api.Completed, h.Must(shop.Redeem(ctx, shop.ID, " "+code[:4]+"-"+code[4:]))(t).Status)
}
