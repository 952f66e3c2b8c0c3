package sandbox_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/sandbox"
	"lastcall/deploy/local/sandbox/internal/control"
	"lastcall/deploy/local/sandbox/internal/logins"
)

const appURL = "http://127.0.0.1:8000"

// object is JSON as it is on the wire. These tests use no type of the sandbox's, so that they pin its spelling.
type object = map[string]any

// rig is a sandbox on free ports.
type rig struct {
	t             *testing.T
	dir           string
	url, s3, smtp string
	stop          func()
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, dir: t.TempDir()}
	r.start()
	t.Cleanup(func() { r.stop() })
	return r
}

func (r *rig) start() {
	listen := func() net.Listener {
		listener, err := new(net.ListenConfig).Listen(r.t.Context(), "tcp", "127.0.0.1:0")
		require.NoError(r.t, err)
		return listener
	}
	listeners := sandbox.Listeners{HTTP: listen(), S3: listen(), SMTP: listen()}
	r.url, r.s3, r.smtp = "http://"+listeners.HTTP.Addr().String(), "http://"+listeners.S3.Addr().String(), listeners.SMTP.Addr().String()
	client := logins.Client{ID: "app", Secret: "secret"}
	cfg := sandbox.Config{
		DataDir: r.dir, WebhookRetryUnit: 5 * time.Millisecond,
		Logins:  logins.Config{Google: client, Kakao: client, Naver: client, Apple: appleClient(), KakaoAdminKey: "admin", AppURL: appURL},
		Control: control.Config{ClockOffsetFile: filepath.Join(r.dir, "clock")},
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { assert.NoError(r.t, sandbox.Serve(ctx, cfg, listeners, slog.New(slog.DiscardHandler))) })
	r.stop = func() { cancel(); serving.Wait() }
}

func (r *rig) restart() {
	r.stop()
	r.start()
}

type answer struct {
	status int
	header http.Header
	raw    string
	body   object
}

// try sends a string as it is and anything else as JSON, on a connection of its own. Headers come as name, value.
func (r *rig) try(method, address string, body any, headers ...string) (answer, error) {
	content, err := json.Marshal(body)
	if text, ok := body.(string); ok || body == nil {
		content = []byte(text)
	}
	require.NoError(r.t, err)
	req, err := http.NewRequestWithContext(r.t.Context(), method, address, bytes.NewReader(content))
	require.NoError(r.t, err)
	req.Close = true
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		return answer{}, err
	}
	defer resp.Body.Close()
	raw, err := io.ReadAll(resp.Body)
	got := answer{status: resp.StatusCode, header: resp.Header, raw: string(raw)}
	_ = json.Unmarshal(raw, &got.body) // Not every answer is JSON.
	return got, err
}

func (r *rig) send(method, path string, body any, headers ...string) answer {
	r.t.Helper()
	got, err := r.try(method, r.url+path, body, headers...)
	require.NoError(r.t, err)
	return got
}

// control calls a route under /sandbox, which must succeed.
func (r *rig) control(method, path string, body any) object {
	r.t.Helper()
	got := r.send(method, "/sandbox"+path, body)
	require.Equal(r.t, http.StatusOK, got.status, got.raw)
	return got.body
}

// at walks down through objects and arrays.
func at(value any, path ...any) any {
	for _, step := range path {
		if index, ok := step.(int); ok {
			value = value.([]any)[index]
		} else {
			value = value.(object)[step.(string)]
		}
	}
	return value
}
