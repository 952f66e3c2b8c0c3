package production

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
)

const (
	traceID     = "0af7651916cd43dd8448eb211c80319c"
	traceparent = "00-" + traceID + "-b7ad6b7169203331-01"
)

func TestOneTraceFollowsARefundToPortOneAndBack(t *testing.T) {
	traces := startCollector(t)
	w := h.InTurn(t, replicas)
	w.Reconfigure(devstack.Settings{"OTEL_EXPORTER_OTLP_ENDPOINT": traces.url, "OTEL_BSP_SCHEDULE_DELAY": "100"})
	shop, person := w.OpenShop(), h.Stranger(api.Customer)
	customer := w.CustomerAs(person)
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	shop.Inject(api.Faults{ProviderErrors: 1}) // The second attempt has only the database to learn its trace from.

	h.Must(customer.With("traceparent", traceparent).CancelOrder(t.Context(), order.ID))(t)
	customer.AwaitFullRefund(order)

	toWorker := []string{
		"main-backend: POST /api/v1/orders/:order_id/cancel",
		"main-backend: send order.refund.requested",
		"payment-backend: process order.refund.requested",
		"payment-backend: refund",
	}
	h.Eventually(t, func(c *assert.CollectT) {
		paths := traces.paths(traceID)
		assert.Contains(c, paths, slices.Concat(toWorker, []string{"payment-backend: call portone"}))
		assert.Contains(c, paths, slices.Concat(toWorker,
			[]string{"payment-backend: send payment.refund.completed", "main-backend: process payment.refund.completed"}))
		attempts := slices.DeleteFunc(paths, func(path []string) bool { return !slices.Equal(path, toWorker) })
		assert.GreaterOrEqual(c, len(attempts), 2)
	})
	for _, private := range []string{shop.Merchant.APISecret, shop.Merchant.WebhookSecret, person.Name} {
		assert.NotContains(t, traces.everything(), private)
		assert.Empty(t, w.Logged(private))
	}
}

type logLine struct {
	Route     string `json:"route"`
	RequestID string `json:"request_id"`
	TraceID   string `json:"trace_id"`
}

func TestLogLinesShareTheirTraceAcrossServicesWithoutACollector(t *testing.T) {
	w := h.InTurn(t, replicas)
	customer := w.Customer()
	order := customer.Hold(w.OpenShop().Sell(h.Bread(1)), 1)
	logged := func(text string) (lines []logLine) {
		for _, text := range w.Logged(text) {
			var line logLine
			require.NoError(t, json.Unmarshal([]byte(text), &line))
			lines = append(lines, line)
		}
		return lines
	}

	h.Must(customer.With("X-Request-ID", "from-the-ingress").Checkout(t.Context(), order.ID))(t)

	checkout := logged(`"request_id":"from-the-ingress"`)
	require.Len(t, checkout, 1)
	require.Len(t, checkout[0].TraceID, len(traceID))
	assert.True(t, slices.ContainsFunc(logged(checkout[0].TraceID), func(line logLine) bool {
		return strings.HasPrefix(line.Route, "/api/internal/")
	}), "main-backend's part of the checkout is in the same trace")

	answer := h.Must(w.With("X-Request-ID", "someone@example.com").Send(t.Context(), http.MethodGet, w.Main("/no-such-route?code=4711"), nil))(t)
	unmatched := logged(`"request_id":"` + answer.Header.Get("X-Request-ID") + `"`)
	require.Len(t, unmatched, 1)
	assert.Equal(t, "unmatched", unmatched[0].Route)
	assert.Empty(t, slices.Concat(w.Logged("someone@"), w.Logged("no-such-route")))
}

// scrape has the highest value of each series among a service's replicas.
func scrape(ctx context.Context, t require.TestingT, w *h.World, firstReplica ports.Offset) map[string]float64 {
	highest := map[string]float64{}
	for replica := range ports.Offset(replicas) {
		page := h.Must(w.Send(ctx, http.MethodGet, w.Ports().URL(firstReplica+replica)+"/metrics", nil))(t)
		require.NoError(t, page.Err(http.StatusOK))
		for _, sample := range regexp.MustCompile(`(?m)^(lastcall_.*) (\S+)$`).FindAllStringSubmatch(string(page.Body), -1) {
			highest[sample[1]] = max(highest[sample[1]], h.Must(strconv.ParseFloat(sample[2], 64))(t))
		}
	}
	return highest
}

func TestMetricsShowWhatTheAlertsWatchFor(t *testing.T) {
	w, ctx := h.InTurn(t, replicas), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	const main, payment = ports.FirstMainReplica, ports.FirstPaymentReplica
	await := func(service ports.Offset, series string, raised bool) {
		t.Helper()
		h.Eventually(t, func(c *assert.CollectT) {
			value, served := scrape(ctx, c, w.World, service)[series]
			assert.True(c, served && value > 0 == raised, "%s is %v; served: %v", series, value, served)
		})
	}
	await(main, `lastcall_http_request_duration_seconds_count{method="POST",route="/api/v1/orders",status="201"}`, true)
	await(main, `lastcall_refunds_owed{status="pending"}`, false)

	w.Inject(api.Faults{Down: true})
	w.Kill("kafka")
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	await(main, `lastcall_refunds_owed{status="pending"}`, true)
	await(main, "lastcall_outbox_oldest_age_seconds", true)
	await(main, `lastcall_dependency_up{dependency="kafka"}`, false)

	w.Start("kafka")
	await(payment, `lastcall_breaker_state{breaker="portone",state="OPEN"}`, true)
	await(payment, "lastcall_refund_oldest_pending_age_seconds", true)
	await(main, "lastcall_outbox_oldest_age_seconds", false)

	shop.Inject(api.Faults{RefuseRefunds: 1})
	w.Inject(api.Faults{})
	await(main, `lastcall_refunds_owed{status="failed"}`, true)
	await(main, "lastcall_critical_logs_total", true)
	w.Critical(order.PaymentID)
	require.Zero(t, w.Subcommand(devstack.MainBackend, "refunds", "retry", order.PaymentID).ExitCode)
	customer.AwaitFullRefund(order)
	await(main, `lastcall_refunds_owed{status="failed"}`, false)

	await(payment, "lastcall_dead_letters_open", false)
	w.Produce(h.Event("order.refund.requested", "unreadable", "{"))
	await(payment, "lastcall_dead_letters_open", true)

	series := scrape(ctx, t, w.World, main)
	maps.Copy(series, scrape(ctx, t, w.World, payment))
	served := strings.Join(slices.Collect(maps.Keys(series)), " ")
	assert.Equal(t, metricsIn(served), metricsIn(read(t, "../../../../docs/telemetry.md")))
	assert.Subset(t, metricsIn(served), metricsIn(read(t, "../../../prometheus/alerts.yaml")))
}

func metricsIn(text string) []string {
	names := regexp.MustCompile(`lastcall_\w+`).FindAllString(text, -1)
	for i, name := range names {
		names[i] = regexp.MustCompile(`_(bucket|count|sum)$`).ReplaceAllString(name, "")
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func read(t *testing.T, path string) string { return string(h.Must(os.ReadFile(path))(t)) }
