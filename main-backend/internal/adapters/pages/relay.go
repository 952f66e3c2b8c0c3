package pages

import (
	"context"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"

	"lastcall/platform/web"
)

const (
	relayPrefix  = "/api/ops/payment-backend"
	relayTimeout = 10 * time.Second
)

// addRelay passes the operator page's requests on to payment-backend, which checks the token and records the write.
// Both services keep /api/ops private, and this way one private address is enough for the page.
func addRelay(server *web.Server, paymentURL string) error {
	target, err := url.Parse(paymentURL)
	if err != nil {
		return err
	}
	const letter = "/api/ops/dead-letters/:id<guid>"
	relay := http.StripPrefix(relayPrefix, proxyTo(target))
	server.Mount(http.MethodGet, relayPrefix+"/health", relay)
	server.Mount(http.MethodGet, relayPrefix+"/api/ops/dead-letters", relay)
	server.Mount(http.MethodPost, relayPrefix+letter+"/replay", relay)
	server.Mount(http.MethodPost, relayPrefix+letter+"/discard", relay)
	return nil
}

func proxyTo(target *url.URL) http.HandlerFunc {
	proxy := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	}
	return func(w http.ResponseWriter, r *http.Request) {
		// The request's own context is fasthttp's, which is reused once the handler returns.
		ctx, cancel := context.WithTimeout(context.Background(), relayTimeout)
		defer cancel()
		proxy.ServeHTTP(w, r.WithContext(ctx))
	}
}
