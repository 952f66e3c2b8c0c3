package support

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARatingShowsFromFiveOnAndCountsForSixMonths(t *testing.T) {
	w, ctx, name := h.Isolated(t), t.Context(), "Store"+rand.Text()
	shop, customer := w.OpenShop(func(s *api.Store) { s.Name = name }), w.Customer()
	cake := shop.Sell(priced("Cake", 1000))
	shown := func() mainapi.StoreRating { return h.Must(w.Store(ctx, shop.ID))(t).Rating }
	isFound := func(least string) bool {
		return strings.Contains(bodyOf(t, w.Client, w.Main("/stores?q=%s&min_rating=%s", name, least)), shop.ID)
	}
	h.Refused(t, h.ErrorOf(customer.Rate(ctx, customer.Buy(cake, 1).ID, 5)), http.StatusConflict, "invalid_order_state")

	var order api.Order
	for _, stars := range []int{5, 4, 4, 3, 2} {
		assert.Zero(t, shown())
		assert.False(t, isFound("1"))
		order = collect(t, customer, cake, 1)
		rated, errs := h.AtOnce(3, func(int) (api.Rating, error) { return customer.Rate(ctx, order.ID, stars, "Fresh", "fresh") })
		require.NoError(t, errors.Join(errs...))
		assert.Equal(t, api.Rating{Stars: stars, Tags: []string{"fresh"}, OfferComplaint: stars <= 2}, rated[0])
	}
	assert.Equal(t, mainapi.StoreRating{Average: 3.6, Count: 5}, shown())
	h.Refused(t, h.ErrorOf(customer.Rate(ctx, order.ID, 1, "my own words")), http.StatusUnprocessableEntity, "invalid_input")
	h.Must(customer.Rate(ctx, order.ID, 1, "stale"))(t)
	assert.Equal(t, []any{mainapi.StoreRating{Average: 3.4, Count: 5}, true, false}, []any{shown(), isFound("3.4"), isFound("3.5")})

	trend := h.Must(api.Get[mainapi.RatingTrend](ctx, shop.Client, w.Main("/seller/stores/%s/ratings", shop.ID)))(t)
	assert.Equal(t, []mainapi.RatingTag{{Tag: "fresh", Count: 4}, {Tag: "stale", Count: 1}}, trend.Tags)
	assert.NotEmpty(t, trend.Months)
	h.Must(customer.Resolve(ctx, h.Must(customer.Complain(ctx, order.ID, "quality", ""))(t)))(t)
	worst := h.Must(api.Get[mainapi.WorstStores](ctx, w.Operator, w.Ops("/worst-stores")))(t)
	want := mainapi.StoreQuality{StoreID: shop.ID, Name: name, Status: "published", Rating: shown(), Orders: 6, Complaints: 1}
	assert.Contains(t, worst.ByRating, want)
	assert.Contains(t, worst.ByComplaints, want)

	w.Pass(7 * day)
	h.Refused(t, h.ErrorOf(customer.Rate(ctx, order.ID, 5)), http.StatusConflict, "rating_window_passed")
	assert.NotZero(t, shown())
	w.Pass(178 * day)
	h.Eventually(t, func(c *assert.CollectT) { assert.Zero(c, h.Must(w.Store(ctx, shop.ID))(c).Rating) })
}
