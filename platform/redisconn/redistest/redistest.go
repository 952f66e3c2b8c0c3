// Package redistest connects tests to a real Redis. They share it, so each uses keys of its own.
package redistest

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"lastcall/platform/breaker"
	"lastcall/platform/redisconn"
	"lastcall/platform/testenv"
)

// New returns a client that is closed when the test ends.
func New(t testing.TB) *redisconn.Client {
	t.Helper()
	client, closeClient, err := redisconn.Open(redisconn.Config{URL: testenv.Get(t, "TEST_REDIS_URL"), Timeout: time.Minute},
		breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(closeClient)
	return client
}
