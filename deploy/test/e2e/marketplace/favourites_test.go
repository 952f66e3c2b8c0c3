package marketplace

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

func follower(t *testing.T, w *h.IsolatedWorld, shop *h.Shop) *h.Customer {
	t.Helper()
	customer := w.Customer()
	put(t, customer.Client, "/me/favourites/"+shop.ID, nil, http.StatusNoContent)
	return customer
}

// awaitAlertsPassedOn lets a test say that a notice has not come, and will not.
func awaitAlertsPassedOn(t *testing.T, w *h.IsolatedWorld, shop *h.Shop) {
	t.Helper()
	w.AwaitCount(devstack.MainBackend, 0, "offer_alerts WHERE store_id = $1 AND due_at <= $2", shop.ID, w.Time())
}

func TestFollowersHearOfARestockAtMostOnceInHalfAnHour(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	bread := shop.Sell(h.Bread(1))
	loyal, former := follower(t, w, shop), follower(t, w, shop)
	require.NoError(t, former.Do(ctx, http.MethodDelete, w.Main("/me/favourites/%s", shop.ID), nil, http.StatusNoContent))
	assert.Equal(t, []string{shop.ID}, each(h.Must(api.All[api.Store](ctx, loyal.Client, w.Main("/me/favourites")))(t), storeID))
	assert.Empty(t, h.Must(api.All[api.Store](ctx, former.Client, w.Main("/me/favourites")))(t))
	sellOutAndRestock := func() {
		former.Buy(bread, 1)
		h.Must(shop.AdjustStock(ctx, shop.ID, bread.ID, 1))(t)
		awaitAlertsPassedOn(t, w, shop)
	}

	sellOutAndRestock()
	assert.Equal(t, bread.ID, awaitNotices(t, loyal.Client, "back_in_stock", 1)[0].Product)
	w.Pass(25 * time.Minute)
	sellOutAndRestock()
	awaitNotices(t, loyal.Client, "back_in_stock", 1)
	w.Pass(5 * time.Minute)
	sellOutAndRestock()
	awaitNotices(t, loyal.Client, "back_in_stock", 2)
	awaitNotices(t, former.Client, "back_in_stock", 0)
}

func TestFollowersHearOfAMarkdownAtMostOnceInHalfAnHour(t *testing.T) {
	w := h.Isolated(t)
	shop, bread := w.OpenShop(), h.Bread(5)
	bread.Markdowns = []api.Markdown{
		{MinutesBeforePickupEnd: 90, DiscountPercent: 40}, {MinutesBeforePickupEnd: 70, DiscountPercent: 50}, {MinutesBeforePickupEnd: 50, DiscountPercent: 60},
	}
	shop.Sell(bread)
	customer, today := follower(t, w, shop), front(t, shop)

	for _, markdown := range bread.Markdowns {
		w.PassUntil(today.PickupEndsAt.Add(-time.Duration(markdown.MinutesBeforePickupEnd) * time.Minute))
		awaitAlertsPassedOn(t, w, shop)
	}

	assert.Equal(t, []int64{3960, 5940}, each(awaitNotices(t, customer.Client, "markdown_started", 2), func(n notice) int64 { return n.Amount }))
}
