package marketplace

import (
	"io"
	"net"
	"sync/atomic"
	"testing"

	h "lastcall/deploy/e2e/harness"
)

// gate stands before one of the sandbox's servers. Until it is opened, it takes connections and never answers them.
type gate struct {
	net.Listener
	opened atomic.Bool
	// abandoned counts the clients that gave up waiting.
	abandoned atomic.Int64
}

func newGate(t *testing.T, server string) *gate {
	t.Helper()
	g := &gate{Listener: h.Must(new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0"))(t)}
	t.Cleanup(func() { _ = g.Close() })
	go func() {
		for client, err := g.Accept(); err == nil; client, err = g.Accept() {
			go g.serve(t, client, server)
		}
	}()
	return g
}

func (g *gate) open() { g.opened.Store(true) }

func (g *gate) serve(t *testing.T, client net.Conn, address string) {
	defer client.Close()
	if !g.opened.Load() {
		_, _ = io.Copy(io.Discard, client)
		g.abandoned.Add(1)
		return
	}
	server, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	}()
	_, _ = io.Copy(client, server)
}
