package marketplace

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

type storefront struct {
	TakingOrders bool        `json:"taking_orders"`
	OpensAt      time.Time   `json:"opens_at"`
	PickupEndsAt time.Time   `json:"pickup_ends_at"`
	NextOpensAt  time.Time   `json:"next_opens_at"`
	BusinessDate string      `json:"business_date"`
	Offers       []api.Offer `json:"offers"`
}

func front(t *testing.T, shop *h.Shop) storefront {
	t.Helper()
	return h.Must(api.Get[storefront](t.Context(), shop.Client, shop.Main("/stores/%s", shop.ID)))(t)
}

func TestNewHoursAndHolidaysApplyFromTheNextBusinessDay(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	details := w.StoreDetails()
	shop, customer := w.OpenShop(func(store *api.Store) { *store = details }), w.Customer()
	bread, today := shop.Sell(h.Bread(5)), front(t, shop)
	tomorrow := h.Must(time.Parse(time.DateOnly, today.BusinessDate))(t).Add(day).Format(time.DateOnly)

	details.Hours = api.EveryDay("10:00", "19:00", "20:00", "21:00")
	put(t, shop.Client, "/seller/stores/"+shop.ID, struct {
		api.Store
		Holidays []string `json:"holidays"`
	}{details, []string{today.BusinessDate, tomorrow}}, http.StatusOK)

	reopening := today.OpensAt.Add(2*day + time.Hour)
	assert.Equal(t, reopening, front(t, shop).NextOpensAt)
	assert.Equal(t, today.PickupEndsAt, customer.Hold(bread, 1).PickupEndsAt)
	w.Pass(day)
	h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusConflict, "store_closed")
	w.PassUntil(reopening)
	awaitOffers(t, shop)
	assert.Equal(t, today.PickupEndsAt.Add(2*day+2*time.Hour), customer.Hold(bread, 1).PickupEndsAt)
}

func TestARetiredProductIsOffSaleAndItsOrdersStand(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer, name := w.OpenShop(), w.Customer(), unique()
	bread := shop.Sell(breadNamed(name))
	order, address := customer.Buy(bread, 1), w.Main("/seller/stores/%s/products/%s", shop.ID, bread.ID)
	assert.Equal(t, []string{shop.ID}, search(t, w.Client, "q="+name))

	h.Must(api.Post[api.Product](ctx, shop.Client, address+"/retire", nil))(t)

	assert.Empty(t, front(t, shop).Offers)
	assert.Empty(t, search(t, w.Client, "q="+name))
	h.Refused(t, h.ErrorOf(customer.PlaceOrder(ctx, shop.ID, bread.Times(1))), http.StatusNotFound, "not_found")
	h.Refused(t, shop.Do(ctx, http.MethodPut, address, h.Bread(1), http.StatusOK), http.StatusConflict, "product_retired")
	assert.Equal(t, api.Completed, h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t).Status)
}
