// Package link puts a TCP relay before a server, so that a test can cut the network between it and its clients.
package link

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// Damage is what is wrong with a link.
type Damage int32

const (
	intact Damage = iota
	// Refusing resets every connection at once.
	Refusing
	// Silent swallows what either side sends.
	Silent
	// Deaf delivers requests and swallows their answers, so that the caller cannot know what was done.
	Deaf
)

// Link relays TCP connections to one address.
type Link struct {
	target     string
	listener   net.Listener
	damage     atomic.Int32
	abandoned  atomic.Int64
	roundTrips atomic.Int64
	open       sync.Map // of net.Conn
}

// Open listens on a free port of loopback.
func Open(ctx context.Context, target string) (*Link, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l := &Link{target: target, listener: listener}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go l.relay(context.WithoutCancel(ctx), client)
		}
	}()
	return l, nil
}

// Addr is where clients connect.
func (l *Link) Addr() *net.TCPAddr { return l.listener.Addr().(*net.TCPAddr) }

// Abandoned counts the connections that have ended while the link was Silent.
func (l *Link) Abandoned() int64 { return l.abandoned.Load() }

// RoundTrips counts the times that a client has spoken after an answer.
func (l *Link) RoundTrips() int64 { return l.roundTrips.Load() }

func (l *Link) Close() {
	l.listener.Close()
	l.dropConnections()
}

func (l *Link) Cut(how Damage) {
	l.damage.Store(int32(how))
	if how == Refusing {
		l.dropConnections()
	}
}

// Repair drops the connections, since each may have lost bytes.
func (l *Link) Repair() {
	l.dropConnections()
	l.damage.Store(int32(intact))
}

func (l *Link) state() Damage { return Damage(l.damage.Load()) }

func (l *Link) dropConnections() {
	for conn := range l.open.Range {
		conn.(net.Conn).Close()
	}
}

func (l *Link) relay(ctx context.Context, client net.Conn) {
	l.open.Store(client, nil)
	defer l.open.Delete(client)
	defer client.Close()
	if l.state() == Refusing {
		return
	}
	server, err := new(net.Dialer).DialContext(ctx, "tcp", l.target)
	if err != nil {
		return
	}
	var answered atomic.Bool
	go func() {
		defer server.Close()
		_, _ = io.Copy(&valve{to: server, link: l, answered: &answered}, client) // Any error ends the connection.
		if l.state() == Silent {
			l.abandoned.Add(1)
		}
	}()
	_, _ = io.Copy(&valve{to: client, link: l, answered: &answered, carriesAnswers: true}, server)
}

// valve is one direction of a connection. Once it has swallowed anything it passes nothing more, as TCP leaves no gaps.
type valve struct {
	to             io.Writer
	link           *Link
	carriesAnswers bool
	shut           bool
	// answered is shared by both directions.
	answered *atomic.Bool
}

func (v *valve) Write(data []byte) (int, error) {
	if v.answered.Swap(v.carriesAnswers) && !v.carriesAnswers {
		v.link.roundTrips.Add(1)
	}
	now := v.link.state()
	if v.shut = v.shut || now == Silent || now == Deaf && v.carriesAnswers; v.shut {
		return len(data), nil
	}
	return v.to.Write(data)
}
