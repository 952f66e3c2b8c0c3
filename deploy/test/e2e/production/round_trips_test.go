package production

import (
	"context"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
	"lastcall/deploy/test/e2e/link"
)

// mostRoundTrips is for the order, the checkout, the confirmation and the webhook, with the event and the mail that follow.
const mostRoundTrips = 28

func TestAPurchaseTakesFewRoundTripsToTheDatabases(outer *testing.T) {
	outer.Run("stack", func(t *testing.T) {
		w, ctx := h.InTurn(t, 1), t.Context()
		require.NoError(t, w.Operator.SetCommission(ctx, api.Commission{BasisPoints: 1000}))
		var links []*link.Link
		for service, server := range map[devstack.Service]string{devstack.MainBackend: w.Info.MainDatabaseURL, devstack.PaymentBackend: w.Info.PaymentDatabaseURL} {
			address := h.Must(url.Parse(server))(t)
			counted := h.Must(link.Open(context.WithoutCancel(ctx), address.Host))(t)
			outer.Cleanup(counted.Close)
			links, address.Host = append(links, counted), counted.Addr().String()
			// Jobs and leases go by the clock, so they would count for more on a slower machine. Two connections have soon prepared everything.
			w.Roll(service, devstack.Settings{
				"DATABASE_URL": address.String(), "DATABASE_MAX_CONNS": "2", "JOB_INTERVAL": "1h", "CART_POLL_INTERVAL": "1h", "INSIGHTS_LEASE": "1h",
			})
		}
		w.Spoil()
		bread, customer := w.OpenShop().Sell(h.Bread(1000)), w.Customer()
		buy := func(count int) {
			for range count {
				require.Equal(t, api.Paid, h.Must(customer.Purchase(ctx, bread.Shop.ID, bread.Times(1), api.WithWebhook))(t).Status)
			}
		}
		trips := func() int64 { return links[0].RoundTrips() + links[1].RoundTrips() }
		buy(10)

		before := trips()
		buy(100)
		w.AwaitQuiet()

		each := float64(trips()-before) / 100
		t.Logf("%.1f round trips for a purchase", each)
		assert.LessOrEqual(t, each, float64(mostRoundTrips))
	})
}
