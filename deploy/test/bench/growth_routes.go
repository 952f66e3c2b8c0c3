package main

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
)

// queries has, for each GET route that takes any, the ways in which it is asked. "busy" has the busy store or customer ask.
// A route that is not here is asked once, without a query.
var queries = map[string][]string{
	"/api/v1/stores": {
		"", "in_stock=true", "pickup_at={pickup}", "pickup_at={now}", "pickup_at={last_month}", "in_stock=true&pickup_at={pickup}",
		"lat=37.04&lng=127.04", "lat=37.04&lng=127.04&radius_m=50000", "lat=37.04&lng=127.04&in_stock=true", "lat=10&lng=10",
		"sido=서울", "sido=부산", "sigungu=gu3x", "bname=dong7x", "q=bakery", "q=zzz", "q=bread&in_stock=true",
		"category=bakery", "category=poke", "category=drink", "category=poke&in_stock=true", "nutrition_tag=diet", "nutrition_tag=vegan",
		"exclude_allergen=egg", "exclude_allergen=wheat", "q=dong7x", "q=gu3x bakery", "bname=gu3x", "bname=nowhere",
		"min_rating=3", "min_rating=4.9", "min_rating=3&lat=37.04&lng=127.04",
	},
	"/api/v1/orders": {"", "status=paid", "busy", "busy&status=completed", "busy&status=no_show", "busy&status=held", "number={number}"},
	"/api/v1/seller/stores/{store_id}/orders": storeOrderQueries,
	"/api/v1/seller/events":                   {"after="},
	"/api/v1/seller/stores":                   {"", "external_id=B1"},
	"/api/v1/me/notices":                      {"", "unread=true", "busy"},
	"/api/v1/me/events":                       {"", "after=0", "candles_of={store_id}"},

	"/api/v1/seller/stores/{store_id}/settlement":                    {"from={last_month_date}&to={date}"},
	"/api/v1/seller/stores/{store_id}/settlement.csv":                {"from={last_month_date}&to={date}"},
	"/api/v1/seller/stores/{store_id}/weekly-revenue":                {"from={last_month_date}&to={date}"},
	"/api/v1/seller/stores/{store_id}/weekly-revenue.csv":            {"from={last_month_date}&to={date}"},
	"/api/v1/seller/stores/{store_id}/products/{product_id}/candles": seriesQueries,
	"/api/v1/seller/stores/{store_id}/products/{product_id}/demand":  seriesQueries,
	"/api/v1/stores/{store_id}/payment-options":                      {"", "payment_id={payment_id}"},

	"/api/ops/audit":                    {"store_id={store_id}", "store_id={store_id}&from={last_month_date}&to={date}"},
	"/api/ops/refunds":                  {"", "status=pending", "status=failed", "status=completed"},
	"/api/ops/stores/{store_id}/orders": append(slices.Clip(storeOrderQueries), "contact=false"),
	"/api/ops/stores":                   {"", "status=published", "status=suspended", "q=bakery", "q=bakery7x", "q={store_id}", "review=pending"},
	"/api/ops/payouts":                  {"", "store_id={store_id}", "status=netted", "status=failed"},
	"/api/ops/dead-letters":             {"", "status=discarded"},
	"/api/ops/insights/failures":        {"", "repair=dismissed"},

	"/api/ops/search": {
		"q={number}", "q=COPY47", "q={payment_id}", "q=00000047", "q={store_id}", "q={account_id}", "q=customer7@example.com", "q=010-2000-0007",
		"q=nick", "q=nick77x", "q=bakery", "q=000-00-00007",
	},
	"/api/ops/orders/{id}":                        {"", "contact=false"},
	"/api/ops/accounts/{account_id}/orders":       {"", "busy", "busy&status=no_show", "number={number}"},
	"/api/ops/complaints":                         {"", "status=closed", "status=open,answered", "store_id={store_id}", "customer_id={account_id}", "order_id={order_id}"},
	"/api/v1/seller/stores/{store_id}/complaints": {"", "status=open", "order_id={order_id}"},

	"/api/v1/auth/{provider}/login":    {"role=customer&return_to="},
	"/api/v1/auth/{provider}/callback": {"code=a&state=b&error=c"},
	"/api/v1/auth/kakao/unlink":        {"user_id=1"},
	"/api/v1/email-confirmation":       {"token=unknown"},
	"/api/v1/images/{image_id}":        {"size="},
	"/api/v1/legal-documents/{kind}":   {"version=1"},
	"/app/signed-in":                   {"ui_locales=en"},
	"/api/v1/oauth/authorize":          {"ui_locales=&response_type=&client_id=unknown&redirect_uri=&scope=&state=&code_challenge=&code_challenge_method=&provider="},
}

var storeOrderQueries = []string{
	"", "status=completed", "busy", "busy&status=paid,accepted", "busy&status=no_show", "busy&number={number}",
	"refund_status=completed", "busy&refund_status=failed", "busy&from={last_month_date}&to={date}", "busy&to={last_month_date}",
}

var seriesQueries = []string{"", "interval=1d", "interval=1h&from={last_year}&to={now}", "busy&from={last_year}", "busy&from={last_month}"}

// mayRefuse are the routes that are asked with something unknown, or that redirect.
var mayRefuse = []string{
	"/api/v1/auth/", "/api/v1/email-confirmation", "/api/v1/images/", "/api/v1/seller/stores/{store_id}/payout-account", "/api/ops/platform-payment-info",
	"/api/v1/orders/{order_id}/rating", "/api/v1/legal-documents/", "/api/v1/oauth/",
}

// unmeasured are a month, which has every store in its answer and a row of its own, photos, which cost what their complaint does,
// webhooks and imports, of which the market has none, and what spans an owner's stores, which grows with their number and has its own rows.
var unmeasured = []string{"{month}", "/photos/", "{webhook_id}", "{import_id}", "/seller/exports/", "/seller/orders", "/seller/dashboard", "/seller/settlement"}

type apiDocument struct {
	Paths map[string]struct {
		Get *struct {
			Parameters []struct{ Name, In string }
		}
	}
}

// readRoutes takes the routes from the API documents, and ends the run if a filter has no query here.
func (m *grownMarket) readRoutes() (readings []reading) {
	m.restart(devstack.Settings{"JOB_INTERVAL": "1h", "INSIGHTS_LEASE": "1h"}) // A lease that ran out would make it unhealthy.
	await("the history's indexes", func() bool {
		time.Sleep(time.Second)
		building := must(m.history.Database().Client().Database("admin").RunCommand(m.ctx,
			bson.D{{Key: "currentOp", Value: 1}, {Key: "command.createIndexes", Value: "orders"}}).Raw())
		return len(must(m.history.Indexes().ListSpecifications(m.ctx))) > 1 && len(must(building.Lookup("inprog").Array().Values())) == 0
	})
	m.awaitHealth()
	tokens := m.customerTokens(ordinary + 1)
	// The service goes on polling for a stream after its client has left. Those polls must not count for later routes.
	m.ask(m.MainURL, "/api/v1/me/events", "candles_of={store_id}", tokens)
	m.noteBackground()
	defer func() { m.background = []int64{} }()

	for service, base := range [2]string{m.MainURL, m.PaymentURL} {
		document := must(api.Get[apiDocument](m.ctx, m.Client, base+"/openapi.json"))
		for _, path := range slices.Sorted(maps.Keys(document.Paths)) {
			route, asked := document.Paths[path].Get, queries[path]
			if route == nil || slices.ContainsFunc(unmeasured, func(part string) bool { return strings.Contains(path, part) }) {
				continue
			}
			for _, p := range route.Parameters {
				expect(p.In != "query" || p.Name == "limit" || p.Name == "cursor" || strings.Contains("&"+strings.Join(asked, "&"), "&"+p.Name+"="),
					"no query of %s has the filter %s", path, p.Name)
			}
			if len(asked) == 0 {
				asked = []string{""}
			}
			for _, query := range asked {
				ask := func() { m.ask(base, path, query, tokens) }
				// The first read of an inbox numbers its notices, and a rare background statement can fall into any one read.
				pages := min(m.pagesDuring(ask), m.pagesDuring(ask), m.pagesDuring(ask))
				readings = append(readings, reading{fmt.Sprintf("%s %s?%s", devstack.Services[service], path, query), pages})
			}
		}
	}
	return readings
}

func (m *grownMarket) ask(base, path, query string, tokens []string) {
	who := ordinary
	if rest, isBusy := strings.CutPrefix(query, "busy"); isBusy {
		who, query = busy, rest
	}
	storeID, caller, now := storeIDs.id(who), m.As(tokens[who]), time.Now().UTC()
	switch {
	case strings.HasPrefix(path, "/api/ops"):
		caller = m.As(m.info.OperatorToken)
	case strings.Contains(path, "{order_id}") || strings.Contains(path, "{payment_id}"):
		storeID, caller = m.shop.ID, m.buyer
	}
	if strings.HasPrefix(path, "/api/v1/seller") || strings.Contains(query, "candles_of") {
		caller = m.shop.Seller
	}
	lastMonth := now.AddDate(0, 0, -28)
	fill := strings.NewReplacer(
		"{store_id}", storeID, "{product_id}", productIDs.id(who), "{order_id}", m.paid.ID, "{payment_id}", m.paid.PaymentID, "{id}", "COPY47", "{number}", m.paid.Number,
		"{statement_id}", m.lastStatement(storeIDs.id(who)), "{provider}", "google", "{kind}", "terms", "{image_id}", storeID, "{now}", now.Format(time.RFC3339), "{date}", now.Format(time.DateOnly),
		"{pickup}", m.paid.PickupStartsAt.UTC().Add(time.Minute).Format(time.RFC3339), "{last_year}", now.AddDate(0, 0, -300).Format(time.RFC3339),
		"{account_id}", customerIDs.id(who), "{complaint_id}", orderIDs.id(who),
		"{last_month}", lastMonth.Format(time.RFC3339), "{last_month_date}", lastMonth.Format(time.DateOnly))

	ctx, hangUp := context.WithCancel(m.ctx)
	defer hangUp()
	response, err := caller.Open(ctx, base+fill.Replace(path)+"?"+must(url.ParseQuery(fill.Replace(query))).Encode())
	check(err)
	defer response.Body.Close()
	refusable := slices.ContainsFunc(mayRefuse, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
	expect(response.StatusCode == http.StatusOK || refusable && response.StatusCode < http.StatusInternalServerError, "%s?%s answers %s", path, query, response.Status)
	if !strings.HasSuffix(path, "/events") {
		expect(!strings.Contains(string(must(io.ReadAll(response.Body))), `"history_unavailable":true`), "%s?%s lacks the history", path, query)
	}
}
