package devstack

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"slices"
	"sync/atomic"
	"time"
)

const (
	readinessInterval = 200 * time.Millisecond
	// proxyNotice is the SHUTDOWN_DELAY of a replica behind the proxy.
	proxyNotice = 5 * readinessInterval
)

func (s *Stack) proxy(ctx context.Context, service Service) http.Handler {
	var addresses []string
	for _, port := range s.replicaPorts(service) {
		addresses = append(addresses, s.cfg.PortBase.Addr(port))
	}
	return newProxy(ctx, addresses)
}

// newProxy spreads requests over replicas, and streams both ways. It watches their readiness until ctx ends.
func newProxy(ctx context.Context, addresses []string) http.Handler {
	balancer := &roundRobin{transport: &http.Transport{MaxIdleConnsPerHost: 256, IdleConnTimeout: 5 * time.Second, DisableCompression: true}}
	for _, address := range addresses {
		r := &replica{address: address}
		balancer.replicas = append(balancer.replicas, r)
		go r.watch(ctx)
	}
	return &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.Out.URL.Scheme, r.Out.URL.RawQuery = "http", r.In.URL.RawQuery },
		FlushInterval: -1,
		Transport:     balancer,
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, err error) {
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusServiceUnavailable, "dependency_unavailable", err)
		},
	}
}

type replica struct {
	address  string
	draining atomic.Bool
}

// watch believes the last answer of /readyz. Silence changes nothing.
func (r *replica) watch(ctx context.Context) {
	client := &http.Client{Timeout: probeTimeout}
	probe, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+r.address+"/readyz", http.NoBody) // The address is well formed.
	for ctx.Err() == nil {
		if answer, err := client.Do(probe); err == nil {
			r.draining.Store(answer.StatusCode == http.StatusServiceUnavailable)
			_, _ = io.Copy(io.Discard, answer.Body) // So that the connection is kept.
			answer.Body.Close()
		}
		time.Sleep(readinessInterval)
	}
}

type roundRobin struct {
	replicas  []*replica
	transport http.RoundTripper
	turn      atomic.Uint64
}

// RoundTrip passes over a replica that refuses the connection: that one has seen nothing of the request.
func (b *roundRobin) RoundTrip(r *http.Request) (resp *http.Response, err error) {
	for _, address := range b.next() {
		attempt := r.Clone(r.Context())
		attempt.URL.Host = address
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

// next is the order in which to try the replicas. Those that drain are the last resort.
func (b *roundRobin) next() []string {
	var ready, draining []string
	first := b.turn.Add(1)
	for i := range uint64(len(b.replicas)) {
		if r := b.replicas[(first+i)%uint64(len(b.replicas))]; r.draining.Load() {
			draining = append(draining, r.address)
		} else {
			ready = append(ready, r.address)
		}
	}
	return slices.Concat(ready, draining)
}
