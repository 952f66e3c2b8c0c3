package pages

import (
	"context"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

const (
	relayPrefix = "/api/ops/payment-backend"
	// relayTimeout outlasts payment-backend's default REQUEST_TIMEOUT, since closing a charge waits for PortOne and then for the order.
	relayTimeout = 20 * time.Second
)

// addRelay passes the operator page's requests on to payment-backend, which checks the token and records the write.
// Both services keep /api/ops private, and this way one private address is enough for the page.
func addRelay(server *web.Server, paymentURL setting.URL) error {
	target, err := url.Parse(string(paymentURL))
	if err != nil {
		return err
	}
	const letter = "/api/ops/dead-letters/:id<guid>"
	relay := http.StripPrefix(relayPrefix, proxyTo(server, target))
	server.Mount(http.MethodGet, relayPrefix+"/health", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/dead-letters", relay)
	server.Mount(http.MethodPost, relayPrefix+letter+"/replay", relay)
	server.Mount(http.MethodPost, relayPrefix+letter+"/discard", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/actions", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/refunds/:id<regex(^[A-Z0-9]+$)>", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/unconfirmed-charges", relay)
	server.Mount(http.MethodPost, relayPrefix+"/api/ops/unconfirmed-charges/:id<regex(^[A-Z0-9]+$)>/close", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/platform-payment-info", relay)
	server.Mount(http.MethodPut, relayPrefix+"/api/ops/platform-payment-info", relay)
	return nil
}

func proxyTo(server *web.Server, target *url.URL) http.HandlerFunc {
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ErrorHandler: func(w http.ResponseWriter, r *http.Request, err error) {
			server.Refuse(r.Context(), w, fault.Unavailable("payment-backend", err))
		},
	}
	return func(w http.ResponseWriter, r *http.Request) {
		// The request's own context is fasthttp's, which is reused once the handler returns.
		ctx, cancel := context.WithTimeout(context.Background(), relayTimeout)
		defer cancel()
		proxy.ServeHTTP(w, r.WithContext(ctx))
	}
}
