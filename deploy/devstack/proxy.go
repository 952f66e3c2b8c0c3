package devstack

import (
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"sync/atomic"
	"time"
)

func (s *Stack) proxy(service Service) http.Handler {
	var addresses []string
	for _, port := range s.replicaPorts(service) {
		addresses = append(addresses, s.cfg.PortBase.Addr(port))
	}
	return newProxy(addresses)
}

// newProxy spreads requests over replicas, and streams both ways.
func newProxy(addresses []string) http.Handler {
	return &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.RawQuery = "http", r.In.URL.RawQuery },
		FlushInterval: -1,
		Transport: &roundRobin{
			addresses: addresses,
			transport: &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: 5 * time.Second, DisableCompression: true},
		},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusServiceUnavailable, "dependency_unavailable", err)
		},
	}
}

type roundRobin struct {
	addresses []string
	transport http.RoundTripper
	turn      atomic.Uint64
}

// RoundTrip passes over a replica that refuses the connection: that one has seen nothing of the request.
func (b *roundRobin) RoundTrip(r *http.Request) (resp *http.Response, err error) {
	first := b.turn.Add(1)
	for i := range uint64(len(b.addresses)) {
		attempt := r.Clone(r.Context())
		attempt.URL.Host = b.addresses[(first+i)%uint64(len(b.addresses))]
		if r.Body != nil {
			attempt.Body = io.NopCloser(r.Body) // A failed attempt closes its body, and the next one needs it.
		}
		resp, err = b.transport.RoundTrip(attempt)
		if failure, ok := errors.AsType[*net.OpError](err); !ok || failure.Op != "dial" {
			break
		}
	}
	return resp, err
}
