package marketplace

import (
	"net/http"
	"net/url"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func storeID(store api.Store) string { return store.ID }

// search returns the ids of the stores that are found.
func search(t *testing.T, c api.Client, query string) []string {
	t.Helper()
	return each(h.Must(api.All[api.Store](t.Context(), c, c.Main("/stores?%s", query)))(t), storeID)
}

func TestStoresAreFoundByDistanceDistrictNameAndFood(t *testing.T) {
	w, ctx, district := h.Shared(t), t.Context(), unique()
	open := func(lat float64, food product) string {
		shop := w.OpenShop(func(store *api.Store) { store.Address.Bname, store.Address.Lat = district, lat })
		sell(t, shop, food)
		return shop.ID
	}
	salad := breadNamed("Green Salad")
	salad.Category = "salad"
	near := open(35.101, product{Product: breadNamed("소금빵"), Allergens: []string{"wheat"}})
	further := open(35.11, product{Product: salad, Allergens: []string{}})
	far := open(35.2, product{Product: h.Bread(0)})
	pickupAt := func(later time.Duration) string { // The plus of the offset is left unescaped, as people leave it.
		return "pickup_at=" + w.Time().Add(later).In(time.FixedZone("KST", 9*60*60)).Format(time.RFC3339)
	}

	for query, want := range map[string][]string{
		"sido=" + url.QueryEscape("서울특별시"):     {far, further, near},
		"lat=35.1&lng=126.905":                 {near, further},
		"lat=35.21&lng=126.905&radius_m=20000": {far, further, near},
		"q=" + url.QueryEscape("소금"):           {near},
		"q=SALAD+green":                        {further},
		"category=salad,poke":                  {further},
		"exclude_allergen=wheat":               {further},
		"in_stock=true":                        {further, near},
		pickupAt(4*time.Hour + 30*time.Minute): {far, further, near},
		pickupAt(time.Hour):                    {},
	} {
		assert.Equal(t, want, search(t, w.Client, "bname="+district+"&"+query), query)
	}

	nearest := w.Main("/stores?bname=%s&lat=35.1&lng=126.905&limit=1", district)
	first := h.Must(api.Get[api.Page[api.Store]](ctx, w.Client, nearest))(t)
	second := h.Must(api.Get[api.Page[api.Store]](ctx, w.Client, nearest+"&cursor="+first.NextCursor))(t)
	assert.Equal(t, []string{near, further}, each(append(first.Items, second.Items...), storeID))
	assert.Empty(t, second.NextCursor)
	h.Refused(t, w.Do(ctx, http.MethodGet, w.Main("/stores?lat=35.1"), nil, http.StatusOK), http.StatusUnprocessableEntity, "invalid_input")
}

func TestTheLastTenSearchesAreRememberedUntilDeleted(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	customer, address := w.Customer(), w.Main("/me/recent-searches")
	recent := func(c *h.Customer) []string {
		return h.Must(api.Get[api.Page[string]](ctx, c.Client, address))(t).Items
	}
	for _, number := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 5} {
		search(t, customer.Client, "q="+strconv.Itoa(number))
	}
	assert.Equal(t, []string{"5", "11", "10", "9", "8", "7", "6", "4", "3", "2"}, recent(customer))
	assert.Empty(t, recent(w.Customer()))

	require.NoError(t, customer.Do(ctx, http.MethodDelete, address+"?q=11", nil, http.StatusNoContent))
	assert.Equal(t, []string{"5", "10", "9", "8", "7", "6", "4", "3", "2"}, recent(customer))
	require.NoError(t, customer.Do(ctx, http.MethodDelete, address, nil, http.StatusNoContent))
	assert.Empty(t, recent(customer))
}

func TestASearchFindsANameHoweverItIsSpeltAndAnyPartOfAPlace(t *testing.T) {
	w, word := h.Shared(t), unique()
	shop := w.OpenShop(func(store *api.Store) {
		store.Name, store.Address.Sigungu, store.Address.Bname = "Baker’s Café "+word, "마포구", "합정동"
	})
	shop.Sell(breadNamed("소금빵 " + word))

	for _, text := range []string{"Baker's", "cafe", "소금ㅃ", "ㅅㄱㅃ", "마포구", "합정", "마포구 합정동", "합정 소금빵"} {
		assert.Equal(t, []string{shop.ID}, search(t, w.Client, url.Values{"q": {text + " " + word}}.Encode()), text)
	}
	for _, place := range []string{"마포구", "합정", "마포구 합정동"} {
		assert.Equal(t, []string{shop.ID}, search(t, w.Client, url.Values{"q": {word}, "bname": {place}}.Encode()), place)
	}
	assert.Empty(t, search(t, w.Client, url.Values{"q": {"망원 " + word}}.Encode()))
	h.Refused(t, w.Do(t.Context(), http.MethodGet, w.Main("/stores?exclude_allergens=peanut"), nil, http.StatusOK), http.StatusUnprocessableEntity, "invalid_input")
}
