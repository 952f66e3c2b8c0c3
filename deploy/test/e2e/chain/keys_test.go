package chain

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAKeyIsShownOnceStoredHashedAndRevokedAtOnce(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	h.Refused(t, h.ErrorOf(shop.CreateAPIKey(ctx, "Till", "owner", shop.ID)), http.StatusUnprocessableEntity, "invalid_input")
	h.Refused(t, h.ErrorOf(shop.Hire("manager").CreateAPIKey(ctx, "Till", "counter", shop.ID)), http.StatusForbidden, "wrong_role")
	once := shop.With("Idempotency-Key", "once")
	key, repeat := h.Must(once.CreateAPIKey(ctx, "Till", "counter", shop.ID))(t), h.Must(once.CreateAPIKey(ctx, "Till", "counter", shop.ID))(t)
	assert.Equal(t, []string{key.ID, ""}, []string{repeat.ID, repeat.Secret})
	listed := func() api.Key {
		keys := h.Must(api.All[api.Key](ctx, shop.Client, w.Main("/seller/api-keys")))(t)
		require.Len(t, keys, 1)
		return keys[0]
	}
	assert.Zero(t, listed().LastUsedAt)

	till := w.As(key.Secret)
	h.Must(till.Dashboard(ctx, shop.ID))(t)
	assert.WithinDuration(t, time.Now(), listed().LastUsedAt, time.Minute)
	assert.Empty(t, listed().Secret)
	w.AwaitCount(devstack.MainBackend, 0, "api_keys k WHERE k::text LIKE $1", "%"+key.Secret[4:]+"%")
	w.AwaitCount(devstack.MainBackend, 0, "idempotency_keys WHERE convert_from(answer, 'UTF8') LIKE $1", "%"+key.Secret[4:]+"%")
	h.Refused(t, h.ErrorOf(till.CreateStore(ctx, w.StoreDetails())), http.StatusForbidden, "wrong_role")

	require.NoError(t, shop.Do(ctx, http.MethodDelete, w.Main("/seller/api-keys/%s", key.ID), nil, http.StatusNoContent))
	h.Refused(t, h.ErrorOf(till.Dashboard(ctx, shop.ID)), http.StatusUnauthorized, "unauthenticated")
	assert.NotZero(t, listed().RevokedAt)
	assert.Empty(t, w.Logged(key.Secret))
}

func TestEachKeyHasItsOwnLimitWhateverItsAddressHasUsed(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	busy, quiet := shop.Till("counter"), shop.Till("counter")
	w.Reconfigure(devstack.Settings{
		"RATE_LIMIT_EXEMPT": "192.0.2.0/24", "RATE_LIMIT_WINDOW": "1h", "REDIS_TIMEOUT": "5s", "RATE_LIMIT_PER_ADDRESS": "4", "RATE_LIMIT_PER_KEY": "10",
	})
	statuses := func(client api.Client, calls int) map[int]int {
		counted := map[int]int{}
		for range calls {
			counted[h.Must(client.Send(ctx, http.MethodGet, w.Main("/seller/stores/%s/dashboard", shop.ID), nil))(t).Status]++
		}
		return counted
	}

	assert.Equal(t, map[int]int{200: 1}, statuses(quiet, 1))
	assert.Equal(t, map[int]int{200: 10, 429: 2}, statuses(busy, 12))
	assert.Equal(t, map[int]int{401: 2, 429: 3}, statuses(w.As("lck_guess"), 5))
	assert.Equal(t, map[int]int{200: 9}, statuses(quiet, 9))
	w.Reconfigure(devstack.Settings{"RATE_LIMIT_EXEMPT": "127.0.0.0/8"})
}

func TestExternalIDsAndSKUsAreUniqueAndSurviveAnOldClient(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	named := func(store *api.Store) { store.ExternalID = "B-01" }
	shop, details := w.OpenShop(named), w.StoreDetails()
	w.OpenShop(named) // Another owner's.
	named(&details)
	h.Refused(t, h.ErrorOf(shop.CreateStore(ctx, details)), http.StatusConflict, "external_id_taken")
	bread := shop.Sell(withSKU("0042", 1))
	h.Refused(t, h.ErrorOf(shop.CreateProduct(ctx, shop.ID, withSKU(" 0042\u200b", 1))), http.StatusConflict, "sku_taken")
	shop.OpenBranch().Sell(withSKU("0042", 1))
	store, product := w.Main("/seller/stores/%s", shop.ID), w.Main("/seller/stores/%s/products/%s", shop.ID, bread.ID)

	assert.Equal(t, "B-01", h.Must(api.Call[api.Store](ctx, shop.Client, http.MethodPut, store, w.StoreDetails(), http.StatusOK))(t).ExternalID)
	assert.Equal(t, "0042", h.Must(api.Call[api.Product](ctx, shop.Client, http.MethodPut, product, h.Bread(1), http.StatusOK))(t).Sku)
	assert.Len(t, h.Must(api.All[api.Store](ctx, shop.Client, w.Main("/seller/stores?external_id=B-01")))(t), 1)

	cleared := h.Must(api.Get[map[string]any](ctx, shop.Client, store))(t)
	cleared["external_id"] = nil
	assert.Empty(t, h.Must(api.Call[api.Store](ctx, shop.Client, http.MethodPut, store, cleared, http.StatusOK))(t).ExternalID)
	require.NoError(t, shop.Do(ctx, http.MethodPost, product+"/retire", nil, http.StatusOK))
	successor := shop.Sell(withSKU("0042", 1))
	assert.Equal(t, successor.ID, h.Must(shop.SetStock(ctx, shop.ID, time.Time{}, api.Count{Sku: "0042", Available: 2}))(t).Items[0].ProductID)
}
