package production

import (
	"context"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
	"lastcall/deploy/test/e2e/link"
)

// mostRoundTrips is for the order, the checkout, the confirmation and the webhook, with the event and the mail that follow.
const mostRoundTrips = 27

func TestAPurchaseTakesFewRoundTripsToTheDatabases(outer *testing.T) {
	outer.Run("stack", func(t *testing.T) {
		w, ctx := h.InTurn(t, 1), t.Context()
		require.NoError(t, w.Operator.SetCommission(ctx, api.Commission{BasisPoints: 1000}))
		var links []*link.Link
		// counted returns a function that restarts the service behind a link. Jobs and leases go by the clock, so they would
		// count for more on a slower machine: here a job runs once, at the start. Two connections have soon prepared everything.
		counted := func(service devstack.Service, server string) func() {
			address := h.Must(url.Parse(server))(t)
			between := h.Must(link.Open(context.WithoutCancel(ctx), address.Host))(t)
			outer.Cleanup(between.Close)
			links, address.Host = append(links, between), between.Addr().String()
			return func() {
				w.Roll(service, devstack.Settings{
					"DATABASE_URL": address.String(), "DATABASE_MAX_CONNS": "2", "JOB_INTERVAL": "1h", "CART_POLL_INTERVAL": "1h",
					"INSIGHTS_LEASE": "1h", "OUTBOX_LEASE": "1h",
				})
			}
		}
		counted(devstack.PaymentBackend, w.Info.PaymentDatabaseURL)()
		restartMain := counted(devstack.MainBackend, w.Info.MainDatabaseURL)
		restartMain()
		sendMail := func() {
			restartMain()
			w.AwaitCount(devstack.MainBackend, 0, "mails")
			awaitSilence(links[1]) // The first pass of the other jobs is part of a restart, with or without mail.
		}
		bread, customer := w.OpenShop().Sell(h.Bread(1000)), w.Customer()
		buy := func(count int) {
			for range count {
				require.Equal(t, api.Paid, h.Must(customer.Purchase(ctx, bread.Shop.ID, bread.Times(1), api.WithWebhook))(t).Status)
			}
		}
		// tripsOf leaves out the look that each relay takes at its outbox once a second, whatever happens.
		tripsOf := func(work func()) int64 {
			before, started := links[0].RoundTrips()+links[1].RoundTrips(), time.Now()
			work()
			return links[0].RoundTrips() + links[1].RoundTrips() - before - 2*int64(time.Since(started)/time.Second)
		}
		restart := tripsOf(sendMail)
		buy(10)

		// tripsOfOne restarts main-backend, and so runs its jobs, until the purchases have led to all that they should.
		tripsOfOne := func(delivered func() bool) float64 {
			restarts := int64(0)
			total := tripsOf(func() {
				buy(100)
				w.AwaitCount(devstack.PaymentBackend, 0, "outbox") // First, since each look at /health is counted too.
				awaitEvents(t, w)
				w.AwaitCount(devstack.MainBackend, 1, "(SELECT FROM mails OFFSET 99 LIMIT 1) hundredth")
				for restarts == 0 || !delivered() {
					require.Less(t, restarts, int64(50))
					sendMail()
					restarts++
				}
			})
			return float64(total-restarts*restart) / 100
		}
		plain := tripsOfOne(func() bool { return true })
		t.Logf("%.1f round trips for a purchase", plain)
		assert.LessOrEqual(t, plain, float64(mostRoundTrips))

		if h.Size(false, true) {
			phone := w.App(bread.Shop.Client)
			pushed := tripsOfOne(func() bool { return len(phone.Shown(t, "order_received")) >= 100 })
			till := bread.Shop.Subscribe()
			both := tripsOfOne(func() bool {
				return len(phone.Shown(t, "order_received")) >= 200 && len(h.Must(w.Received(ctx, till.Receiver))(t)) >= 100
			})
			t.Logf("%.1f more for a push to the seller, and %.1f for a webhook", pushed-plain, both-pushed)
		}
		w.Roll(devstack.MainBackend, nil)
	})
}

func awaitSilence(l *link.Link) {
	for seen := int64(-1); seen != l.RoundTrips(); time.Sleep(400 * time.Millisecond) {
		seen = l.RoundTrips()
	}
}

// awaitEvents leaves out the ticks, which wait for a job. It looks seldom, since its own looks are counted.
func awaitEvents(t *testing.T, w *h.IsolatedWorld) {
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		for _, consumer := range h.Must(w.Health(t.Context(), w.MainURL))(c).Consumers {
			if !strings.HasPrefix(consumer.Topic, "insights:") {
				assert.Equal(c, new(int64(0)), consumer.Lag, consumer.Topic)
			}
		}
	}, time.Minute, time.Second)
}
