package web

import (
	"bytes"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A browser reads no answer until it has sent its whole upload, which takes a phone some time.
	lingerLimit = 30 * time.Second
	lingerBytes = 64 << 20

	maxHeaderNameBytes = 64
)

type clientListener struct{ net.Listener }

func (l clientListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &clientConn{TCPConn: tcp}, nil
	}
	return conn, err
}

// clientConn gives a useful answer to the requests that fasthttp refuses before they are whole.
type clientConn struct {
	*net.TCPConn
	hasUnreadInput atomic.Bool
	hungUp         bool
	// headerWithNUL is only read after fasthttp has refused a header, which it does without naming it.
	headerWithNUL string
	// readAhead is the start of the next request, if onHangUp has met it.
	readAhead []byte
}

// onHangUp calls left if the client closes the connection before stop is called. fasthttp does not read meanwhile, and so would not notice.
func (c *clientConn) onHangUp(left func()) (stop func()) {
	_ = c.SetReadDeadline(time.Time{})
	var watching sync.WaitGroup
	watching.Go(func() {
		var next [1]byte
		n, err := c.TCPConn.Read(next[:])
		if c.readAhead = append(c.readAhead, next[:n]...); err != nil && !errors.Is(err, os.ErrDeadlineExceeded) {
			left()
		}
	})
	return func() {
		_ = c.SetReadDeadline(time.Now())
		watching.Wait()
		_ = c.SetReadDeadline(time.Now().Add(lingerLimit))
	}
}

func (c *clientConn) Read(buffer []byte) (int, error) {
	if n := copy(buffer, c.readAhead); n > 0 {
		c.readAhead = c.readAhead[n:]
		return n, nil
	}
	n, err := c.TCPConn.Read(buffer)
	c.hungUp, c.headerWithNUL = errors.Is(err, io.EOF), ""
	if before, _, found := bytes.Cut(buffer[:n], []byte{0}); found {
		line := before[bytes.LastIndexByte(before, '\n')+1:]
		if name, _, found := bytes.Cut(line[:min(len(line), maxHeaderNameBytes)], []byte(":")); found {
			c.headerWithNUL = strings.ToValidUTF8(string(name), "")
		}
	}
	return n, err
}

// Close lets a client that is still sending its body read the refusal.
// Closing a socket with unread input would reset it, and the answer would be lost.
func (c *clientConn) Close() error {
	if c.hasUnreadInput.Load() {
		_ = c.CloseWrite()
		_ = c.SetReadDeadline(time.Now().Add(lingerLimit))
		_, _ = io.CopyN(io.Discard, c.TCPConn, lingerBytes)
	}
	return c.TCPConn.Close()
}

// explain completes the answer to such a request.
func (c *clientConn) explain(problem *Problem) {
	if problem.Code == "too_large" {
		c.hasUnreadInput.Store(true)
	}
	if problem.Code == "malformed_request" && c.headerWithNUL != "" {
		problem.Errors = []FieldProblem{{Field: c.headerWithNUL, Message: badText}}
	}
}
