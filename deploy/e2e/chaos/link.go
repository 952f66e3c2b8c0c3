package chaos

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// damage is what is wrong with a link.
type damage int32

const (
	intact damage = iota
	// refusing resets every connection at once.
	refusing
	// silent swallows what either side sends.
	silent
	// deaf delivers requests and swallows their answers, so that the caller cannot know what was done.
	deaf
)

// link relays TCP connections to one address.
type link struct {
	name, target string
	listener     net.Listener
	damage       atomic.Int32
	open         sync.Map // of net.Conn
}

func openLink(ctx context.Context, name, target string) (*link, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	l := &link{name: name, target: target, listener: listener}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go l.relay(context.WithoutCancel(ctx), client)
		}
	}()
	return l, nil
}

func (l *link) port() int { return l.listener.Addr().(*net.TCPAddr).Port }

func (l *link) close() {
	l.listener.Close()
	l.dropConnections()
}

func (l *link) cut(how damage) {
	l.damage.Store(int32(how))
	if how == refusing {
		l.dropConnections()
	}
}

// mend drops the connections, since each may have lost bytes.
func (l *link) mend() {
	l.dropConnections()
	l.damage.Store(int32(intact))
}

func (l *link) dropConnections() {
	for conn := range l.open.Range {
		conn.(net.Conn).Close()
	}
}

func (l *link) relay(ctx context.Context, client net.Conn) {
	l.open.Store(client, nil)
	defer l.open.Delete(client)
	defer client.Close()
	if damage(l.damage.Load()) == refusing {
		return
	}
	server, err := new(net.Dialer).DialContext(ctx, "tcp", l.target)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(&valve{to: server, link: l, shutBy: [2]damage{silent, silent}}, client) // Any error ends the connection.
	}()
	_, _ = io.Copy(&valve{to: client, link: l, shutBy: [2]damage{silent, deaf}}, server)
}

// valve is one direction of a connection. Once it has swallowed anything it passes nothing more, as TCP leaves no gaps.
type valve struct {
	to     io.Writer
	link   *link
	shutBy [2]damage
	shut   bool
}

func (v *valve) Write(data []byte) (int, error) {
	now := damage(v.link.damage.Load())
	if v.shut = v.shut || now == v.shutBy[0] || now == v.shutBy[1]; v.shut {
		return len(data), nil
	}
	return v.to.Write(data)
}
