//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func collectThree(t *testing.T, w *h.World, bread h.Item) purchase {
	t.Helper()
	p := buyThree(t, w, bread)
	p.page.expectRefusal(http.StatusNotFound, "/rating")
	h.Must(p.shop.Redeem(t.Context(), p.shop.ID, p.order.PickupCode))(t)
	p.page.sees("Enjoy your food")
	return p
}

func TestACustomerRatesAnOrderAndFewStarsOfferAComplaint(t *testing.T) {
	w := h.Shared(t)
	p := collectThree(t, w, w.OpenShop().Sell(h.Bread(3)))
	b := p.page
	saved := func() api.Rating {
		return h.Must(api.Get[api.Rating](t.Context(), p.customer.Client, w.Main("/orders/%s/rating", p.order.ID)))(t)
	}

	b.click("Rate this order", "4 out of 5 stars", "Tasty", "Long wait")
	b.sees("What stood out?")
	b.click("Save")
	b.sees("Your rating", "Tasty, Long wait")
	b.seesNo("We are sorry.")
	assert.Equal(t, api.Rating{Stars: 4, Tags: []string{"tasty", "long_wait"}}, saved())

	b.click("Change the rating", "2 out of 5 stars", "Tasty", "Save")
	b.sees("We are sorry.")
	assert.Equal(t, api.Rating{Stars: 2, Tags: []string{"long_wait"}, OfferComplaint: true}, saved())
	b.complain("Make a complaint", "Another problem", "I waited an hour")
	b.seesNo("We are sorry.")
	assert.Equal(t, "other", p.complaints(t)[0].Kind)
}

func TestAStoresRatingIsShownFiltersASearchAndHasItsTrend(t *testing.T) {
	w, ctx, name := h.Shared(t), t.Context(), "Store"+rand.Text()[:8]
	shop, customer := w.OpenShop(func(s *api.Store) { s.Name = name }), w.Customer()
	bread := shop.Sell(h.Bread(5))
	rate := func(stars int, tags ...string) {
		order := customer.Buy(bread, 1)
		h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
		h.Must(customer.Rate(ctx, order.ID, stars, tags...))(t)
	}
	seller := openAsOwnerOn(t, phone, shop)
	reopen := func() { seller.click("Complaints", "Ratings") }
	seller.click("Feedback", "Ratings")
	seller.sees("No ratings yet")

	for _, stars := range []int{5, 4, 4, 3} {
		rate(stars, "fresh")
	}
	reopen()
	seller.figure("Average", "4.0")
	seller.sees("Customers see the average once there are 5.")
	rate(2, "stale")
	reopen()
	seller.figure("Average", "3.6")
	seller.sees("Customers see the average.", "By month")
	assert.Regexp(t, `20\d\d\d\.\d\d.*Fresh4Stale1$`, seller.text("main"))

	b := openTab(t, phone, w.MainURL+"/#/?q="+name)
	b.sees(name, "3.6\n(5)")
	b.click("Filters")
	b.pick("Rating", "4.0 or more")
	b.click("Show stores")
	b.sees("No store matches")
	b.click("Filters 1")
	b.pick("Rating", "3.5 or more")
	b.click("Show stores", name)
	b.sees("About the store", "3.6\n(5)")
	assert.InDelta(t, 3.6, h.Must(w.Store(ctx, shop.ID))(t).Rating.Average, 0)
}
