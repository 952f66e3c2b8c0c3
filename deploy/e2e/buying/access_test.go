package buying

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

// audience is who may use a route.
type audience int

const (
	anyone audience = iota + 1
	anyAccount
	anyCustomer
	anySeller
	theCustomer
	theSeller
	operators
)

type rule struct {
	audience audience
	// body is valid, so that nothing but the caller stands in the request's way.
	body any
}

type endpoint struct{ service, method, path string }

// documented lists every operation in both services' OpenAPI documents.
func documented(t *testing.T, w *h.World) []endpoint {
	var endpoints []endpoint
	for _, service := range []string{w.MainURL, w.PaymentURL} {
		document := h.Must(api.Get[struct {
			Paths map[string]map[string]json.RawMessage `json:"paths"`
		}](t.Context(), w.Client, service+"/openapi.json"))(t)
		for _, path := range slices.Sorted(maps.Keys(document.Paths)) {
			for method := range document.Paths[path] {
				endpoints = append(endpoints, endpoint{service: service, method: strings.ToUpper(method), path: path})
			}
		}
	}
	return endpoints
}

// rulesFor must have an entry for each route under /api/v1: a new route fails the test until it is given one.
func rulesFor(w *h.World, item h.Item, order api.Order) map[string]rule {
	const store = "/seller/stores/{store_id}"
	const product, sale = store + "/products/{product_id}", store + "/orders/{order_id}"
	return map[string]rule{
		"GET /auth/{provider}/login":        {audience: anyone},
		"GET /auth/{provider}/callback":     {audience: anyone},
		"POST /auth/refresh":                {audience: anyone},
		"POST /auth/logout":                 {audience: anyone},
		"GET /stores/{store_id}":            {audience: anyone},
		"POST /webhooks/portone/{store_id}": {audience: anyone},
		"GET /me":                           {audience: anyAccount},

		"POST /orders":                           {anyCustomer, api.Basket{StoreID: item.Shop.ID, Lines: []api.Line{item.Times(1)}}},
		"GET /orders":                            {audience: anyCustomer},
		"GET /orders/{order_id}":                 {audience: theCustomer},
		"GET /orders/{order_id}/pickup-code.png": {audience: theCustomer},
		"POST /orders/{order_id}/cancel":         {audience: theCustomer},
		"POST /checkouts":                        {theCustomer, map[string]string{"order_id": order.ID}},
		"POST /payments/{payment_id}/confirm":    {audience: theCustomer},

		"POST /seller/stores":                    {anySeller, w.StoreDetails()},
		"GET /seller/stores":                     {audience: anySeller},
		"GET " + store:                           {audience: theSeller},
		"PUT " + store:                           {theSeller, w.StoreDetails()},
		"POST " + store + "/publish":             {audience: theSeller},
		"POST " + store + "/unpublish":           {audience: theSeller},
		"POST " + store + "/close":               {audience: theSeller},
		"POST " + store + "/reopen":              {audience: theSeller},
		"GET " + store + "/dashboard":            {audience: theSeller},
		"GET " + store + "/payment-info":         {audience: theSeller},
		"PUT " + store + "/payment-info":         {theSeller, item.Shop.Merchant},
		"GET " + store + "/products":             {audience: theSeller},
		"POST " + store + "/products":            {theSeller, h.Bread(1)},
		"GET " + product:                         {audience: theSeller},
		"PUT " + product:                         {theSeller, h.Bread(1)},
		"POST " + product + "/retire":            {audience: theSeller},
		"POST " + product + "/stock-adjustments": {theSeller, map[string]int{"delta": 1}},
		"GET " + store + "/orders":               {audience: theSeller},
		"GET " + sale:                            {audience: theSeller},
		"POST " + sale + "/accept":               {audience: theSeller},
		"POST " + sale + "/cancel":               {audience: theSeller},
		"POST " + sale + "/refund":               {audience: theSeller},
		"POST " + store + "/pickups":             {theSeller, map[string]string{"code": order.PickupCode}},
	}
}

func ruleOf(e endpoint, rules map[string]rule) (rule, bool) {
	switch {
	case strings.HasPrefix(e.path, "/api/ops/"):
		return rule{audience: operators}, true
	case slices.Contains([]string{"/health", "/livez", "/metrics"}, e.path):
		return rule{audience: anyone}, true
	}
	found, ok := rules[e.method+" "+strings.TrimPrefix(e.path, "/api/v1")]
	return found, ok
}

func TestEveryRouteKeepsOutEveryoneButItsAudience(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, rivalShop, customer := w.OpenShop(), w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	order := customer.Buy(bread, 1)
	rules := rulesFor(w, bread, order)

	const unknown, wrongRole, hidden = http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound
	callers := map[string]api.Client{
		"nobody": w.Client, "a made-up token": w.As("a.b.c"), "an operator": w.Operator,
		"the customer": customer.Client, "another customer": w.Customer().Client,
		"the seller": shop.Client, "another seller": rivalShop.Client,
	}
	// Whoever is not listed for an audience is unknown to it. Zero is those who may pass.
	answers := map[audience]map[string]int{
		anyAccount:  {"the customer": 0, "another customer": 0, "the seller": 0, "another seller": 0},
		anyCustomer: {"the customer": 0, "another customer": 0, "the seller": wrongRole, "another seller": wrongRole},
		anySeller:   {"the customer": wrongRole, "another customer": wrongRole, "the seller": 0, "another seller": 0},
		theCustomer: {"the customer": 0, "another customer": hidden, "the seller": wrongRole, "another seller": wrongRole},
		theSeller:   {"the customer": wrongRole, "another customer": wrongRole, "the seller": 0, "another seller": hidden},
		operators:   {"an operator": 0},
	}
	call := func(caller string, e endpoint, storeID string) api.Exchange {
		found, _ := ruleOf(e, rules)
		ids := strings.NewReplacer("{store_id}", storeID, "{product_id}", bread.ID, "{order_id}", order.ID,
			"{payment_id}", order.PaymentID, "{id}", order.PaymentID)
		return h.Must(callers[caller].Send(ctx, e.method, e.service+ids.Replace(e.path), found.body))(t)
	}
	owners := map[endpoint]string{}

	for _, e := range documented(t, w) {
		found, covered := ruleOf(e, rules)
		if !assert.True(t, covered, "%s %s has no rule in this test", e.method, e.path) || found.audience == anyone {
			continue
		}
		for caller := range callers {
			want, listed := answers[found.audience][caller]
			if !listed {
				want = unknown
			}
			if want != 0 {
				assert.Equal(t, want, call(caller, e, shop.ID).Status, "%s %s by %s", e.method, e.path, caller)
			} else if found.audience == theCustomer || found.audience == theSeller {
				owners[e] = caller
			}
		}
		if found.audience == theSeller && strings.Count(e.path, "{") > 1 {
			assert.Equal(t, hidden, call("another seller", e, rivalShop.ID).Status, "%s %s by another seller, below their own store", e.method, e.path)
		}
	}
	assert.Equal(t, order, customer.Reload(order))
	assert.Equal(t, h.Units{Quantity: 5, Sold: 1}, bread.Units())

	// The same requests reach their targets for the owners, so no 404 above came from a mistake in this test.
	for _, e := range documented(t, w) {
		if owner, owned := owners[e]; owned {
			answer := call(owner, e, shop.ID)
			assert.True(t, answer.Status < 300 || answer.Status == http.StatusConflict, "%s %s by %s: %s", e.method, e.path, owner, answer.Body)
		}
	}
}

func TestInternalRoutesAreUndocumentedAndTakeNoOtherToken(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()

	for _, e := range documented(t, w) {
		assert.NotContains(t, e.path, "/internal")
	}
	for _, url := range []string{w.MainURL + "/api/internal/stores/" + shop.ID, w.PaymentURL + "/api/internal/stores/" + shop.ID + "/payment-info"} {
		for _, caller := range []api.Client{w.Client, shop.Client, w.Operator} {
			h.Refused(t, caller.Do(t.Context(), http.MethodGet, url, nil, http.StatusOK), http.StatusUnauthorized, "")
		}
	}
}
