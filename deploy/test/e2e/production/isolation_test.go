package production

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAStoreWhoseGatewayFailsStopsNeitherAnotherStoreNorTheAudit(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	broken, healthy := w.OpenShop(), w.OpenShop()
	stale, fresh := broken.Sell(h.Bread(10)), healthy.Sell(h.Bread(14))
	customers := w.Customers(9)
	sold := customers[0].Buy(stale, 1)
	for _, customer := range customers {
		customer.OpenWindow(customer.Hold(stale, 1))
	}
	broken.Inject(api.Faults{Down: true})
	w.Pass(11 * time.Minute)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.NotEmpty(c, w.Logged(`"breaker":"portone:`+broken.Merchant.PortoneStoreID))
	})

	for i := range 14 {
		customers[i%9].Buy(fresh, 1)
	}

	health := h.Must(w.Health(ctx, w.PaymentURL))(t)
	assert.Equal(t, []string{"ok", "CLOSED"}, []string{health.Status, health.Breaker("portone")})
	report := h.Must(api.Get[api.Audit](ctx, w.Operator, w.PaymentURL+"/api/ops/audit"))(t)
	assert.False(t, report.Holds)
	assert.Equal(t, []api.UncheckedStore{{StoreID: broken.ID, Reason: "gateway_unavailable"}}, report.UncheckedStores)
	assert.Contains(t, report.UnverifiedPayments, sold.PaymentID)
	assert.Equal(t, 2, w.Subcommand(devstack.PaymentBackend, "audit", "--store", broken.ID).ExitCode)
	for query, checked := range map[string]int{"": 15, "&from=2020-01-01": 15, "&to=2020-01-01": 0} {
		report := h.Must(w.Operator.AuditOf(ctx, "store_id="+healthy.ID+query))(t)
		assert.Equal(t, []any{true, checked}, []any{report.Holds, report.Checked}, query)
	}
	h.Refused(t, h.ErrorOf(api.Get[api.Audit](ctx, w.Operator, w.PaymentURL+"/api/ops/audit?from=yesterday")), http.StatusUnprocessableEntity, "invalid_input")
}

func TestHealthStaysDegradedThroughAnOutageAndMendsWithoutTraffic(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	shop := w.OpenShop()
	status := func() string { return h.Must(w.Health(ctx, w.PaymentURL))(t).Status }
	w.Inject(api.Faults{Down: true})
	h.Refused(t, shop.SetPaymentInfo(ctx, shop.ID, shop.Merchant), http.StatusServiceUnavailable, "")

	h.Eventually(t, func(c *assert.CollectT) { assert.Equal(c, "degraded", status()) })
	for range 20 { // Four cooldowns.
		require.Equal(t, "degraded", status())
		time.Sleep(100 * time.Millisecond)
	}
	w.Inject(api.Faults{})
	h.Eventually(t, func(c *assert.CollectT) { assert.Equal(c, "ok", status()) })
}

func TestBrowsingThatHangsLeavesConnectionsForOrders(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	lock := h.Must(w.SQL(devstack.MainBackend).Begin(ctx))(t)
	defer func() { _ = lock.Rollback(ctx) }()
	h.Must(lock.Exec(ctx, "LOCK favourites"))(t)
	browsed := make(chan []error)
	go func() {
		_, errs := h.AtOnce(40, func(int) (any, error) { return api.Get[any](ctx, customer.Client, w.Main("/me/favourites")) })
		browsed <- errs
	}()
	const waiting = "pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%JOIN favourites f%'"
	const aQuarter = h.PoolSize / 4
	w.AwaitCount(devstack.MainBackend, aQuarter, waiting)

	customer.Buy(bread, 1)

	assert.NotEqual(t, "down", h.Must(w.Health(ctx, w.MainURL))(t).Status)
	w.AwaitCount(devstack.MainBackend, aQuarter, waiting)
	require.NoError(t, lock.Rollback(ctx))
	assert.Equal(t, map[string]int{"ok": 40}, h.Tally(<-browsed))
}

func TestAnAccountsStreamsAreCapped(t *testing.T) {
	w := h.InTurn(t, 1)
	shop := w.OpenShop()
	address := w.Main("/me/events?candles_of=%s", shop.ID)
	h.Refused(t, h.ErrorOf(api.Get[any](t.Context(), shop.Client, w.Main("/me/events?candles_of=%s", w.OpenShop().ID))), http.StatusNotFound, "")
	for range 50 {
		h.Listen(t, shop.Client, address)
	}

	h.Refused(t, h.ErrorOf(api.Get[any](t.Context(), shop.Client, address)), http.StatusTooManyRequests, "too_many_streams")
	h.Listen(t, w.Customer().Client, w.Main("/me/events"))
}

func TestTheDailyAuditReportsAViolationUntilItIsRepaired(t *testing.T) {
	w, ctx := h.InTurn(t, 1), t.Context()
	w.Reconfigure(devstack.Settings{"AUDIT_INTERVAL": "24h"})
	w.Spoil()
	bread, db := w.OpenShop().Sell(h.Bread(5)), w.SQL(devstack.MainBackend)
	day := h.Must(db.Exec(ctx, "UPDATE offers SET held = 1 WHERE product_id = $1", bread.ID))(t)
	require.EqualValues(t, 1, day.RowsAffected())
	awaitRun := func(number, violations int) {
		t.Helper()
		h.Eventually(t, func(c *assert.CollectT) {
			runs := h.Must(api.All[struct{ Report *api.Audit }](ctx, w.Operator, w.MainURL+"/api/ops/audits"))(c)
			require.Len(c, runs, number)
			require.NotNil(c, runs[0].Report)
			assert.Len(c, runs[0].Report.Violations, violations)
		})
		assert.Contains(t, string(h.Must(w.Send(ctx, http.MethodGet, w.MainURL+"/metrics", nil))(t).Body), fmt.Sprint("\nlastcall_audit_violations ", violations))
	}

	for number := 1; number <= 2; number++ { // The offer's day is over before the second one's period.
		w.Pass(48 * time.Hour)
		awaitRun(number, 1)
	}
	h.Must(db.Exec(ctx, "UPDATE offers SET held = 0 WHERE product_id = $1", bread.ID))(t)
	require.NoError(t, w.Operator.Do(ctx, http.MethodPost, w.MainURL+"/api/ops/audits", nil, http.StatusAccepted))
	awaitRun(3, 0)
	assert.Len(t, w.Critical("the daily audit found violations"), 2)
}
