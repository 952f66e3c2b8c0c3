package buying

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/demo"
	h "lastcall/deploy/test/e2e/harness"
)

func TestHealthNamesTheBreakersAndFollowsTheDependencies(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	customer.Buy(bread, 1)
	for service, breakers := range map[string][]string{
		w.MainURL:    {"payment-backend"},
		w.PaymentURL: {"main-backend:seller", "main-backend:order", "portone"},
	} {
		health := h.Must(w.Health(ctx, service))(t)
		for _, name := range breakers {
			assert.Equal(t, "CLOSED", health.Breaker(name), name)
		}
	}

	w.Freeze("mongodb")
	assert.Equal(t, "degraded", h.Must(w.Health(ctx, w.MainURL))(t).Status)
	customer.Buy(bread, 1)

	w.Kill("main-postgres")
	down := h.Must(api.Call[api.Health](ctx, w.Client, http.MethodGet, w.MainURL+"/health", nil, http.StatusServiceUnavailable))(t)
	assert.Equal(t, "down", down.Status)
	require.NoError(t, w.Do(ctx, http.MethodGet, w.MainURL+"/livez", nil, http.StatusOK))
	refusal := h.Must(customer.Send(ctx, http.MethodGet, w.Main("/orders"), nil))(t)
	h.Refused(t, refusal.Err(http.StatusOK), http.StatusServiceUnavailable, "dependency_unavailable")
	assert.NotEmpty(t, refusal.Header.Get("Retry-After"))
}

func TestTheAPIDocumentsAreBrowsableWithoutACDN(t *testing.T) {
	w := h.Shared(t)
	asset := regexp.MustCompile(`<(?:script|link)[^>]* (?:src|href)="([^"]+)"`)

	for _, service := range []string{w.MainURL, w.PaymentURL} {
		page := h.Must(w.Send(t.Context(), http.MethodGet, service+"/docs", nil))(t)
		require.NoError(t, page.Err(http.StatusOK))
		assert.Contains(t, string(page.Body), "openapi.json")
		assets := asset.FindAllStringSubmatch(string(page.Body), -1)
		require.NotEmpty(t, assets)
		for _, match := range assets {
			address := h.Must(h.Must(url.Parse(page.URL))(t).Parse(match[1]))(t).String()
			require.True(t, strings.HasPrefix(address, service+"/"), address)
			assert.NoError(t, w.Do(t.Context(), http.MethodGet, address, nil, http.StatusOK))
		}
	}
}

func TestDataSurvivesStoppingAndKillingTheStack(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	bread, customer := w.OpenShop().Sell(h.Bread(5)), w.Customer()
	login := h.Must(w.SignIn(ctx, h.Stranger(api.Customer)))(t)
	w.Pass(30 * time.Minute)

	for _, crash := range []bool{false, true} {
		order, before := customer.Buy(bread, 2), w.Time()

		w.RestartStack(crash)

		assert.False(t, w.Time().Before(before), "the clock keeps its offset")
		assert.Equal(t, order, customer.Reload(order))
		assert.Equal(t, h.Units{Quantity: 5, Sold: 2}, bread.Units())
		login = h.Must(w.Refresh(ctx, login.RefreshToken))(t)
		// A refund needs the topics, the stored secrets and the gateway's books.
		h.Must(customer.CancelOrder(ctx, order.ID))(t)
		customer.AwaitFullRefund(order)
	}
}

func TestTheDemoCanBeRepeatedAndItsStoresAreSeededOnce(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Spoil() // The marketplace keeps the account that the demo gives it.
	home := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "data"), 0o700))

	listings := h.Must(demo.Seed(ctx, w.Client, home))(t)
	require.NotEmpty(t, listings)
	assert.Equal(t, listings, h.Must(demo.Seed(ctx, w.Client, home))(t))
	for _, listing := range listings {
		assert.NotEmpty(t, h.Must(w.Store(ctx, listing.ID))(t).Offers, listing.Name)
	}

	for range 2 {
		var transcript strings.Builder
		require.NoError(t, demo.Walk(ctx, w.Client, &transcript), &transcript)
		assert.Contains(t, transcript.String(), `"status":"completed"`)
		assert.Equal(t, 2, strings.Count(transcript.String(), "given back 0 of 6930 won"))
		assert.Equal(t, 4, strings.Count(transcript.String(), "given back 6930 of 6930 won"))
		assert.NotContains(t, transcript.String(), "whsec_")
	}
}
