package web_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/accesstoken"
	"lastcall/platform/web"
)

const (
	uploadLimit = 64 << 20
	// opening is what the server reads with a header.
	opening = 8 << 10
)

// uploadServer listens on a port of its own. A body that starts with "wait" is reported, and handled until the test ends it.
type uploadServer struct {
	t        *testing.T
	address  string
	handling chan struct{}
	proceed  chan struct{}
	// hangUp ends the sending side of each connection after its request.
	hangUp bool
}

func newUploadServer(t *testing.T) uploadServer {
	t.Helper()
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	s := uploadServer{t: t, address: free.Addr().String(), handling: make(chan struct{}, 8), proceed: make(chan struct{})}
	require.NoError(t, free.Close())
	verifier := accesstoken.NewVerifier(accesstoken.Config{PublicKeys: []accesstoken.PublicKey{publicKey(t, "a")}})
	server := web.NewServer("Test", web.Config{Addr: s.address, RequestTimeout: time.Minute}, nil, verifier, slog.New(slog.DiscardHandler))
	handle := func(_ context.Context, in *struct{ RawBody []byte }) (int, error) {
		if strings.HasPrefix(string(in.RawBody), "wait") {
			s.handling <- struct{}{}
			<-s.proceed
		}
		return len(in.RawBody), nil
	}
	web.JSON(server.Accounts("Files"), web.Route{ID: "patient", Pattern: "POST /files", UploadBytes: uploadLimit}, handle)
	web.JSON(server.Accounts("Files"), web.Route{ID: "hasty", Pattern: "PUT /files", UploadBytes: uploadLimit, Timeout: 400 * time.Millisecond}, handle)
	web.JSON(server.Public("Notes"), web.Route{ID: "note", Pattern: "POST /notes"}, handle)
	web.JSON(server.Public("Notes"), web.Route{ID: "long", Pattern: "GET /audit", Timeout: time.Hour}, func(ctx context.Context, _ *struct{}) (int, error) {
		s.handling <- struct{}{}
		select {
		case <-ctx.Done():
			s.handling <- struct{}{}
		case <-s.proceed:
		}
		return 0, ctx.Err()
	})
	go func() { _ = server.Run(t.Context()) }()
	t.Cleanup(func() { close(s.proceed) })
	return s
}

// send writes a request as it is given, whole or not, and returns a function that reads the answer.
func (s uploadServer) send(route, token, framing, body string) func() (status int, text string, closed bool) {
	var conn net.Conn
	require.Eventually(s.t, func() bool {
		var err error
		conn, err = new(net.Dialer).DialContext(s.t.Context(), "tcp", s.address)
		return err == nil
	}, 10*time.Second, 5*time.Millisecond)
	s.t.Cleanup(func() { _ = conn.Close() })
	require.NoError(s.t, conn.SetDeadline(time.Now().Add(20*time.Second)))
	method, path, _ := strings.Cut(route, " ")
	_, err := fmt.Fprintf(conn, "%s /api/v1%s HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer %s\r\n%s\r\n\r\n%s", method, path, token, framing, body)
	require.NoError(s.t, err)
	if s.hangUp {
		require.NoError(s.t, conn.(*net.TCPConn).CloseWrite())
	}
	return func() (int, string, bool) {
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(s.t, err)
		defer response.Body.Close()
		text, err := io.ReadAll(response.Body)
		require.NoError(s.t, err)
		return response.StatusCode, strings.TrimSpace(string(text)), response.Close
	}
}

func (s uploadServer) seller() string { return token(s.t, "a", accesstoken.Seller, time.Minute) }

func length(bytes int) string { return fmt.Sprint("Content-Length: ", bytes) }

const chunked = "Transfer-Encoding: chunked"

func chunks(body string) string { return fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", len(body), body) }

func TestABodyIsRefusedBeforeItHasArrived(t *testing.T) {
	s, start := newUploadServer(t), strings.Repeat("x", opening)
	for name, c := range map[string]struct {
		route, token, framing, body string
		want                        int
	}{
		"a stranger's upload":      {"POST /files", "none", length(uploadLimit), start, http.StatusUnauthorized},
		"the same in chunks":       {"POST /files", "none", chunked, "", http.StatusUnauthorized},
		"an upload past its limit": {"POST /files", s.seller(), length(uploadLimit + 1), start, http.StatusRequestEntityTooLarge},
		"JSON past its limit":      {"POST /notes", "none", length(2 << 20), start, http.StatusRequestEntityTooLarge},
		"JSON in too many chunks":  {"POST /notes", "none", chunked, chunks(strings.Repeat("x", 1<<20+1)), http.StatusRequestEntityTooLarge},
	} {
		status, _, closed := s.send(c.route, c.token, c.framing, c.body)()
		assert.Equal(t, c.want, status, name)
		assert.True(t, closed, name)
	}
}

func TestAWholeBodyArrivesAndItsConnectionStays(t *testing.T) {
	s, body := newUploadServer(t), strings.Repeat("x", 100_000)
	for _, route := range []string{"POST /files", "POST /notes"} {
		for framing, sent := range map[string]string{length(len(body)): body, chunked: chunks(body)} {
			status, text, closed := s.send(route, s.seller(), framing, sent)()
			assert.Equal(t, []any{http.StatusOK, "100000", false}, []any{status, text, closed}, route, framing)
		}
	}
}

func TestAnAccountHasOneUploadUnderWayAndAllShareABoundedRoom(t *testing.T) {
	s := newUploadServer(t)
	busy, other := s.seller(), s.seller()
	tryAs := func(token string) int {
		status, _, _ := s.send("PUT /files", token, length(1), "x")()
		return status
	}
	first := s.send("POST /files", busy, chunked, chunks("wait")) // Without a length, it takes the room of the largest.
	<-s.handling
	assert.Equal(t, []int{http.StatusServiceUnavailable, http.StatusOK}, []int{tryAs(busy), tryAs(other)})

	s.send("POST /files", s.seller(), chunked, chunks("wait"))
	<-s.handling
	assert.Equal(t, http.StatusServiceUnavailable, tryAs(other))

	next := s.send("POST /files", busy, length(1), "x")
	s.proceed <- struct{}{}
	s.proceed <- struct{}{}
	for _, answer := range []func() (int, string, bool){first, next} {
		status, _, _ := answer()
		assert.Equal(t, http.StatusOK, status)
	}
}

func TestTheUnreadBodyOfAnUnknownMethodIsNotTheNextRequest(t *testing.T) {
	status, _, closed := newUploadServer(t).send("PROPFIND /notes", "none", chunked, "GET /docs HTTP/1.1\r\nHost: test\r\n\r\n")()

	assert.Equal(t, []any{http.StatusBadRequest, true}, []any{status, closed})
}

func TestABodyThatIsCutOffIsNotHandled(t *testing.T) {
	s := newUploadServer(t)
	s.hangUp = true
	for _, c := range [][2]string{{chunked, ""}, {chunked, "1\r\nx\r\n"}, {length(2 * opening), strings.Repeat("x", opening+1)}} {
		status, _, _ := s.send("POST /notes", "none", c[0], c[1])()
		assert.Equal(t, http.StatusBadRequest, status, c[0])
	}
	status, _, _ := s.send("POST /notes", "none", chunked, chunks("x"))()
	assert.Equal(t, http.StatusOK, status)
}

func TestAnUploadThatStallsLosesItsRoom(t *testing.T) {
	s := newUploadServer(t)

	status, _, _ := s.send("PUT /files", s.seller(), length(uploadLimit), strings.Repeat("x", opening))()

	assert.Equal(t, http.StatusRequestTimeout, status)
}
