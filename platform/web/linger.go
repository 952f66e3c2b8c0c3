package web

import (
	"io"
	"net"
	"sync/atomic"
	"time"
)

const lingerLimit = time.Second

// lingeringListener lets a client that is still sending an oversized body read its refusal.
// Closing a socket with unread input would reset it, and the answer would be lost.
type lingeringListener struct{ net.Listener }

func (l lingeringListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &lingeringConn{TCPConn: tcp}, nil
	}
	return conn, err
}

type lingeringConn struct {
	*net.TCPConn
	hasUnreadInput atomic.Bool
}

func (c *lingeringConn) Close() error {
	if c.hasUnreadInput.Load() {
		_ = c.CloseWrite()
		_ = c.SetReadDeadline(time.Now().Add(lingerLimit))
		_, _ = io.Copy(io.Discard, c.TCPConn)
	}
	return c.TCPConn.Close()
}
