//go:build upgrade

package upgrade

import (
	"net/url"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// unread has the reason for each GET route whose answer is not compared.
var unread = map[string]string{
	"/livez":                           "It shows nothing that is stored.",
	"/readyz":                          "It shows nothing that is stored.",
	"/health":                          "It shows the work in flight.",
	"/api/ops/insights":                "It shows the work in flight.",
	"/api/ops/audit":                   "It counts the work in flight. The harness runs it at the end.",
	"/api/v1/me/events":                "It never ends. The inbox has the same notices.",
	"/api/v1/auth/{provider}/login":    "It is a write, and part of the work in flight.",
	"/api/v1/auth/{provider}/callback": "It is a write, and part of the work in flight.",
	"/api/v1/email-confirmation":       "It is a write, and part of the work in flight.",
}

func (m *home) readEverything(work *work) *answers {
	a := &answers{t: m.t, w: m.w, busyStoreID: work.shop.ID}
	m.readAsCustomers(a)
	m.readAsSeller(a, m.bakery)
	m.readAsSeller(a, m.suspended)
	m.readAsOperator(a)
	for _, order := range []api.Order{work.held, work.cart} {
		a.read(work.buyer.Client, "/api/v1/orders/{order_id}", order.ID)
	}

	for _, service := range devstack.Services {
		for route, item := range servedDocument(m.t, m.w, service).Paths.Map() {
			if item.Get != nil && unread[route] == "" {
				assert.True(m.t, a.covers(service, route), "nothing reads %s of %s", route, service)
			}
		}
	}
	return a
}

func (m *home) readAsCustomers(a *answers) {
	a.read(m.w.Client, "/api/v1/options")
	for _, query := range []string{
		"", "q=BAKERY", "q=" + url.QueryEscape("가슴살"), "sido=" + url.QueryEscape("서울특별시"), "bname=" + url.QueryEscape("망원동"),
		"lat=37.55&lng=126.9", "category=salad&nutrition_tag=protein&exclude_allergen=peanut&in_stock=true",
	} {
		require.NotEmpty(m.t, a.read(m.w.Client, "/api/v1/stores?"+query), query)
	}
	a.read(m.w.Client, "/api/v1/stores/{store_id}", m.bakery.ID)
	for _, item := range []h.Item{m.bread, m.salad} { // That was the store's third view.
		m.w.AwaitSQL(devstack.MainBackend, "SELECT coalesce(sum(views), 0) = 3 FROM demand_counts WHERE product_id = $1", item.ID)
	}
	a.readRefusal(m.w.Client, "/api/v1/stores/{store_id}", m.suspended.ID)
	a.readRefusal(m.withdrawn.Client, "/api/v1/me/profile")
	a.readRefusal(m.erased.Client, "/api/v1/me")
	for _, p := range []person{m.regular, m.newcomer} {
		for _, route := range []string{"me", "me/profile", "me/favourites", "me/recent-searches", "me/notices", "me/notices?unread=true", "orders?limit=4"} {
			a.read(p.Client, "/api/v1/"+route)
		}
	}
	var statuses []api.OrderStatus
	for _, order := range h.Must(m.regular.Orders(m.t.Context()))(m.t) {
		a.read(m.regular.Client, "/api/v1/orders/{order_id}", order.ID)
		statuses = append(statuses, order.Status)
	}
	assert.Subset(m.t, statuses, []api.OrderStatus{api.Lapsed, api.Paid, api.Accepted, api.Completed, api.Cancelled, api.NoShow})
	a.read(m.regular.Client, "/api/v1/orders/{order_id}/pickup-code.png", m.toCollect.ID)
}

func (m *home) readAsSeller(a *answers, shop *h.Shop) {
	const store = "/api/v1/seller/stores/{store_id}"
	period := "?from=" + m.began.Add(-day).Format(time.DateOnly) + "&to=" + m.began.Add(12*day).Format(time.DateOnly)
	a.read(shop.Client, "/api/v1/me")
	a.read(shop.Client, "/api/v1/me/notices")
	for _, own := range a.read(shop.Client, "/api/v1/seller/stores") {
		a.read(shop.Client, store, own.ID)
		for _, picture := range own.Images {
			a.read(m.w.Client, "/api/v1/images/{image_id}", picture.ID)
			a.read(m.w.Client, "/api/v1/images/{image_id}?size=thumbnail", picture.ID)
		}
	}
	a.read(shop.Client, store+"/dashboard", shop.ID)
	a.readAt(devstack.PaymentBackend, shop.Client, store+"/payment-info", shop.ID)
	for _, report := range []string{"/settlement", "/settlement.csv", "/weekly-revenue", "/weekly-revenue.csv"} {
		a.read(shop.Client, store+report+period, shop.ID)
	}
	for _, order := range a.read(shop.Client, store+"/orders?limit=4", shop.ID) {
		a.read(shop.Client, store+"/orders/{order_id}", shop.ID, order.ID)
	}
	for _, product := range a.read(shop.Client, store+"/products", shop.ID) {
		for _, route := range []string{"", "/outlook", "/candles" + period + "&interval=1h", "/candles" + period + "&interval=1d", "/demand" + period + "&interval=1h"} {
			a.read(shop.Client, store+"/products/{product_id}"+route, shop.ID, product.ID)
		}
	}
}

func (m *home) readAsOperator(a *answers) {
	operator := m.w.Operator
	for _, order := range m.orders {
		a.read(operator, "/api/ops/orders/{id}", order.PaymentID)
	}
	for _, service := range devstack.Services {
		for _, list := range []string{"refunds?status=failed", "refunds?status=completed", "dead-letters", "dead-letters?status=discarded", "actions"} {
			require.NotEmpty(m.t, a.readAt(service, operator, "/api/ops/"+list), "%s of %s", list, service)
		}
	}
	for _, repair := range []string{"open", "verified"} {
		require.NotEmpty(m.t, a.read(operator, "/api/ops/insights/failures?repair="+repair), repair)
	}
}
