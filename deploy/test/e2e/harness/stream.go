package harness

import (
	"bufio"
	"context"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Stream reads server-sent events as a browser's EventSource does.
type Stream struct {
	// LastID is what a browser would resume from.
	LastID string
	HangUp context.CancelFunc

	t     *testing.T
	lines *bufio.Scanner
}

// Listen returns once the service has said that the stream is ready.
func Listen(t *testing.T, client api.Client, address string) *Stream {
	t.Helper()
	ctx, hangUp := context.WithTimeout(t.Context(), 2*waitLimit)
	t.Cleanup(hangUp)
	response, err := client.Open(ctx, address)
	require.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	require.Equal(t, http.StatusOK, response.StatusCode)
	require.Contains(t, response.Header.Get("Content-Type"), "text/event-stream")
	s := &Stream{HangUp: hangUp, t: t, lines: bufio.NewScanner(response.Body)}
	eventType, _ := s.Next()
	require.Equal(t, "ready", eventType)
	return s
}

// Next waits for an event.
func (s *Stream) Next() (eventType, data string) {
	s.t.Helper()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); field {
		case "id":
			s.LastID = value
		case "event":
			eventType = value
		case "data":
			return eventType, value
		}
	}
	require.FailNow(s.t, "the stream ended", "%v", s.lines.Err())
	return "", ""
}
