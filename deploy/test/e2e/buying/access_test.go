package buying

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type resource struct{ ID string }

type endpoint struct{ service, method, path string }

// documented lists every operation in both services' OpenAPI documents.
func documented(t *testing.T, w *h.World) []endpoint {
	var endpoints []endpoint
	for _, service := range []string{w.MainURL, w.PaymentURL} {
		document := h.Must(api.Get[struct {
			Paths map[string]map[string]json.RawMessage `json:"paths"`
		}](t.Context(), w.Client, service+"/openapi.json"))(t)
		// Backwards, so that what is below a resource is visited before the resource is deleted.
		for _, path := range slices.Backward(slices.Sorted(maps.Keys(document.Paths))) {
			for _, method := range slices.Backward(slices.Sorted(maps.Keys(document.Paths[path]))) {
				endpoints = append(endpoints, endpoint{service: service, method: strings.ToUpper(method), path: path})
			}
		}
	}
	return endpoints
}

// shopWithAStatement also has both kinds of account, and is open.
func shopWithAStatement(t *testing.T, w *h.IsolatedWorld) (*h.Shop, api.Statement) {
	w.OpenMarketplace()
	shop := w.OpenShop(func(store *api.Store) { store.Registration = api.SampleRegistration })
	h.Must(shop.SetPayoutAccount(t.Context(), shop.ID, api.SampleBankAccount))(t)
	h.Must(shop.Redeem(t.Context(), shop.ID, w.Customer().Buy(shop.Sell(h.Bread(1)), 1).PickupCode))(t)
	w.Pass(14 * 24 * time.Hour)
	h.Eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, h.Must(shop.Store(t.Context(), shop.ID))(c).Offers) })
	return shop, shop.AwaitStatements("settled")[0]
}

// worker is a member of a store's staff, or a key.
type worker struct {
	name   string
	client api.Client
	may    []string
}

func (w worker) check(t *testing.T, e endpoint, allowed audience, statusAt func(storeID string) int, own, other string) {
	mayUse := slices.Contains(w.may, e.method+" "+strings.TrimPrefix(e.path, "/api/v1/seller/stores/{store_id}"))
	isKey := strings.HasSuffix(w.name, "key")
	if allowed == theSeller && !mayUse || isKey && allowed != theSeller && allowed != anySeller {
		refusals := []int{http.StatusUnauthorized, http.StatusForbidden}
		if strings.Contains(e.path, "{key_id}") || strings.Contains(e.path, "{webhook_id}") { // It is not below a store.
			refusals = append(refusals, http.StatusNotFound)
		}
		assert.Contains(t, refusals, statusAt(own), "%s %s by %s", e.method, e.path, w.name)
	} else if allowed == theSeller {
		assert.Equal(t, http.StatusNotFound, statusAt(other), "%s %s by %s, at another store", e.method, e.path, w.name)
		if e.method == http.MethodGet {
			assert.Equal(t, http.StatusOK, statusAt(own), "%s by %s", e.path, w.name)
		}
	}
}

func TestEveryRouteKeepsOutEveryoneButItsAudience(t *testing.T) {
	isolated, ctx := h.Isolated(t), t.Context()
	w := isolated.World
	shop, statement := shopWithAStatement(t, isolated)
	person := h.Stranger(api.Customer)
	rivalShop, customer := w.OpenShop(), w.CustomerAs(person)
	bread, receiver := shop.Sell(h.Bread(5)), shop.Subscribe()
	order := customer.Buy(bread, 1)
	event := receiver.AwaitAccepted(1)[0]
	var picture strings.Builder
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))))
	photo := api.Raw(picture.String())
	uploaded := h.Must(api.Call[resource](ctx, shop.Client, http.MethodPost, w.Main("/seller/stores/%s/images", shop.ID), photo, http.StatusCreated))(t)
	complaint := h.Must(customer.Complain(ctx, order.ID, "quality", ""))(t)
	require.NoError(t, customer.Do(ctx, http.MethodPost, w.Main("/orders/%s/complaints/%s/photos", order.ID, complaint.ID), photo, http.StatusCreated))
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	h.Must(customer.Rate(ctx, order.ID, 4))(t)
	order = customer.Reload(order)
	notices := h.Must(api.All[resource](ctx, customer.Client, w.Main("/me/notices")))(t)
	require.NotEmpty(t, notices)
	device := w.App(customer.Client)
	memberID := h.Must(shop.Hire("counter").Me(ctx))(t).ID
	invitation, key := h.Must(shop.Invite(ctx, "counter", "", shop.ID))(t), h.Must(shop.CreateAPIKey(ctx, "Spare", "counter", shop.ID))(t)
	spare := h.Must(w.SignIn(ctx, person))(t)
	spareLogin := loginsOf(t, w.As(spare.AccessToken))[0]
	rules := rulesFor(w, bread, order, photo, receiver.URL)
	// The reports need a period, which the other routes ignore.
	period := fmt.Sprintf("?from=%[1]s&to=%[1]s", w.Time().Format(time.DateOnly))

	const unknown, wrongRole, hidden = http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound
	callers := map[string]api.Client{
		"nobody": w.Client, "a made-up token": w.As("a.b.c"), "an operator": w.Operator,
		"the customer": customer.Client, "another customer": w.Customer().Client,
		"the seller": shop.Client, "another seller": rivalShop.Client,
	}
	// Whoever is not listed for an audience is unknown to it. Zero is those who may pass.
	answers := map[audience]map[string]int{
		anyAccount:   {"the customer": 0, "another customer": 0, "the seller": 0, "another seller": 0},
		anyCustomer:  {"the customer": 0, "another customer": 0, "the seller": wrongRole, "another seller": wrongRole},
		anySeller:    {"the customer": wrongRole, "another customer": wrongRole, "the seller": 0, "another seller": 0},
		theCustomer:  {"the customer": 0, "another customer": hidden, "the seller": wrongRole, "another seller": wrongRole},
		theSeller:    {"the customer": wrongRole, "another customer": wrongRole, "the seller": 0, "another seller": hidden},
		theAddressee: {"the customer": 0, "another customer": hidden, "the seller": hidden, "another seller": hidden},
		operators:    {"an operator": 0},
	}
	send := func(caller api.Client, e endpoint, storeID string) api.Exchange {
		found, _ := ruleOf(e, rules)
		ids := strings.NewReplacer("{store_id}", storeID, "{product_id}", bread.ID, "{order_id}", order.ID,
			"{payment_id}", order.PaymentID, "{id}", order.PaymentID, "{image_id}", uploaded.ID, "{notice_id}", notices[0].ID, "{statement_id}", statement.ID,
			"{login_id}", spareLogin.ID,
			"{complaint_id}", complaint.ID, "{number}", "1", "{account_id}", memberID, "{invitation_id}", invitation.ID, "{key_id}", key.ID,
			"{webhook_id}", receiver.Webhook.ID, "{event_id}", event.ID, "{device_id}", device.Registered.ID)
		return h.Must(caller.Send(ctx, e.method, e.service+ids.Replace(e.path)+period, found.body))(t)
	}
	call := func(caller string, e endpoint, storeID string) api.Exchange { return send(callers[caller], e, storeID) }
	staff := []worker{
		{"a clerk", shop.Hire("counter"), forCounter}, {"a manager", shop.Hire("manager"), forManager},
		{"a clerk's key", shop.Till("counter"), forCounter}, {"a manager's key", shop.Till("manager"), forManager},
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
			} else if slices.Contains([]audience{theCustomer, theSeller, theAddressee}, found.audience) {
				owners[e] = caller
			}
		}
		for _, member := range staff {
			member.check(t, e, found.audience, func(storeID string) int { return send(member.client, e, storeID).Status }, shop.ID, rivalShop.ID)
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

// The operator's page reaches payment-backend through these, which no document lists.
func TestRelayedRoutesTakeOnlyAnOperatorsToken(t *testing.T) {
	w := h.Shared(t)
	letters := w.MainURL + "/api/ops/payment-backend/api/ops/dead-letters"
	const absent = "/0195f3a2-7c1e-7d40-8b5a-3f2e9c6d1a47"
	seller, customer := w.Seller(), w.Customer()

	for _, route := range []struct {
		method, path string
		forOperator  int
	}{
		{http.MethodGet, "", http.StatusOK},
		{http.MethodPost, absent + "/replay", http.StatusNotFound},
		{http.MethodPost, absent + "/discard", http.StatusNotFound},
	} {
		for _, caller := range []api.Client{w.Client, w.As("a.b.c"), seller, customer.Client} {
			h.Refused(t, caller.Do(t.Context(), route.method, letters+route.path, nil, http.StatusOK), http.StatusUnauthorized, "")
		}
		assert.Equal(t, route.forOperator, h.Must(w.Operator.Send(t.Context(), route.method, letters+route.path, nil))(t).Status, route.path)
	}
}
