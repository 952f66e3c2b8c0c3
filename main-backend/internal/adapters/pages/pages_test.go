package pages_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

const (
	relay  = "/api/ops/payment-backend"
	letter = "/api/ops/dead-letters/0195f3a2-7c1e-7d40-8b5a-3f2e9c6d1a47"
)

var pagePaths = []string{"/", "/seller", "/operator"}

func settings() pages.Config {
	return pages.Config{
		Enabled: true, PaymentURL: "https://pay.example.com", SDKURL: "https://sdk.example.com/v2/browser-sdk.js",
		WindowOrigins: []setting.URL{"https://*.window.example.com"},
	}
}

func serve(t *testing.T, cfg pages.Config, paymentURL string) *web.Server {
	t.Helper()
	site := pages.Site{Config: cfg, Web: web.Config{PublicURL: "https://example.com"}, Payments: paymentclient.Config{URL: setting.URL(paymentURL)}}
	server := web.NewServer("Test", site.Web, nil, nil, slog.New(slog.DiscardHandler))
	require.NoError(t, site.Register(server))
	return server
}

func call(t *testing.T, server *web.Server, method, path string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), method, path, nil)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response := httptest.NewRecorder()
	server.ServeHTTP(response, request)
	return response
}

func policyOf(response *httptest.ResponseRecorder) map[string]string {
	policy := map[string]string{}
	for directive := range strings.SplitSeq(response.Header().Get("Content-Security-Policy"), "; ") {
		name, sources, _ := strings.Cut(directive, " ")
		policy[name] = sources
	}
	return policy
}

func TestEachPageHasAStrictPolicyAndFindsItsFiles(t *testing.T) {
	server := serve(t, settings(), "")
	types := map[string]string{"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
	for _, path := range pagePaths {
		page := call(t, server, http.MethodGet, path)
		require.Equal(t, http.StatusOK, page.Code, path)
		assert.Equal(t, "text/html; charset=utf-8", page.Header().Get("Content-Type"))
		assert.Equal(t, "nosniff", page.Header().Get("X-Content-Type-Options"))
		assert.Subset(t, policyOf(page), map[string]string{
			"default-src": "'none'", "base-uri": "'none'", "frame-ancestors": "'none'", "style-src": "'self'", "img-src": "'self'",
		})
		assert.NotContains(t, page.Header().Get("Content-Security-Policy"), "unsafe")
		assert.Contains(t, page.Body.String(), `data-payment="https://pay.example.com"`)

		links := regexp.MustCompile(`(?:src|href)="([^"]+\.(\w+))"`).FindAllStringSubmatch(page.Body.String(), -1)
		require.NotEmpty(t, links)
		for _, link := range links {
			file := call(t, server, http.MethodGet, link[1])
			assert.Equal(t, http.StatusOK, file.Code, link[1])
			assert.Contains(t, file.Header().Get("Content-Type"), types[link[2]], link[1])
		}
	}
}

func TestOnlyTheCustomersPageLetsPortOneIn(t *testing.T) {
	server := serve(t, settings(), "")
	assert.Subset(t, policyOf(call(t, server, http.MethodGet, "/")), map[string]string{
		"script-src":  "'self' https://sdk.example.com https://*.window.example.com",
		"connect-src": "'self' https://sdk.example.com https://*.window.example.com https://service.iamport.kr https://pay.example.com",
	})
	for path, reaches := range map[string]string{"/seller": "'self' https://pay.example.com", "/operator": "'self'"} {
		assert.Subset(t, policyOf(call(t, server, http.MethodGet, path)), map[string]string{
			"script-src": "'self'", "connect-src": reaches, "require-trusted-types-for": "'script'",
		}, path)
	}
}

func TestABrowsersCopyIsKeptUntilTheFileOrItsPolicyChanges(t *testing.T) {
	server := serve(t, settings(), "")
	for _, path := range []string{"/", "/assets/lib/dom.js"} {
		first := call(t, server, http.MethodGet, path)
		assert.Equal(t, []string{"no-cache"}, first.Header().Values("Cache-Control"))
		assert.Equal(t, http.StatusNotModified, call(t, server, http.MethodGet, path, "If-None-Match", first.Header().Get("ETag")).Code)
	}

	changed := settings()
	changed.WindowOrigins = nil
	tag := call(t, server, http.MethodGet, "/").Header().Get("ETag")
	assert.Equal(t, http.StatusOK, call(t, serve(t, changed, ""), http.MethodGet, "/", "If-None-Match", tag).Code)
}

func TestTurnedOffTheyServeNothingAndNeedNoSettings(t *testing.T) {
	off := pages.Config{}
	require.NoError(t, off.Validate())
	server := serve(t, off, "")
	for _, path := range append([]string{"/assets/lib/dom.js", relay + "/health"}, pagePaths...) {
		assert.Equal(t, http.StatusNotFound, call(t, server, http.MethodGet, path).Code, path)
	}
}

func TestTurnedOnTheyNeedPaymentBackendsAddress(t *testing.T) {
	require.NoError(t, settings().Validate())
	assert.ErrorContains(t, pages.Config{Enabled: true}.Validate(), "PAYMENT_PUBLIC_URL")
}

func TestABadAddressIsRefusedByItsSettingsName(t *testing.T) {
	for _, bad := range []string{"pay.example.com", "ftp://example.com", "https://example.com;sandbox"} {
		for _, name := range []string{"PAYMENT_PUBLIC_URL", "PORTONE_SDK_URL", "PORTONE_WINDOW_ORIGINS"} {
			_, err := setting.From[pages.Config](map[string]string{name: bad})
			assert.ErrorContains(t, err, name, bad)
		}
	}
}

func TestTheRelayPassesOnTheOperatorsRoutesAndNoOthers(t *testing.T) {
	payments := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		w.WriteHeader(http.StatusAccepted)
		_, _ = io.WriteString(w, r.Method+" "+r.URL.RequestURI()+" "+r.Header.Get("Authorization"))
	}))
	defer payments.Close()
	server := serve(t, settings(), payments.URL)

	for _, route := range []string{
		"GET /health", "GET /api/ops/dead-letters?status=open", "POST " + letter + "/replay", "POST " + letter + "/discard",
		"GET /api/ops/refunds/LC0123ABCD", "GET /api/ops/actions?limit=5", "GET /api/ops/unconfirmed-charges", "POST /api/ops/unconfirmed-charges/LC0123ABCD/close",
	} {
		method, path, _ := strings.Cut(route, " ")
		response := call(t, server, method, relay+path, "Authorization", "Bearer on-call")
		assert.Equal(t, http.StatusAccepted, response.Code, route)
		assert.Equal(t, route+" Bearer on-call", response.Body.String())
	}
	for _, route := range []string{
		"GET /api/internal/books", "GET /api/ops/audit", "POST /api/ops/dead-letters/..%2F..%2Finternal/replay",
		"POST /api/ops/unconfirmed-charges/..%2F..%2Finternal/close",
	} {
		method, path, _ := strings.Cut(route, " ")
		assert.Equal(t, http.StatusNotFound, call(t, server, method, relay+path).Code, route)
	}

	payments.Close()
	refusal := call(t, server, http.MethodGet, relay+"/health")
	assert.Equal(t, http.StatusServiceUnavailable, refusal.Code)
	assert.NotEmpty(t, refusal.Header().Get("Retry-After"))
	assert.Contains(t, refusal.Body.String(), `"code":"dependency_unavailable"`)
}
