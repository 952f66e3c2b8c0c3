package peer_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/peer"
	"lastcall/platform/setting"
)

// answering returns a client whose breaker opens at the first failure.
func answering(t *testing.T, status int, body string) *peer.Client {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "/api/internal/orders", r.URL.Path)
		assert.Equal(t, "Bearer new", r.Header.Get("Authorization"))
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	breakers := breaker.NewRegistry(breaker.Config{Failures: 1, Cooldown: time.Hour}, slog.New(slog.DiscardHandler))
	return peer.New(peer.Config{Tokens: []string{"new", "old"}, Timeout: time.Minute}, setting.URL(server.URL), breakers, "other")
}

func TestAnAnswerIsDecoded(t *testing.T) {
	var answer struct{ Total int }
	require.NoError(t, answering(t, http.StatusOK, `{"total": 7}`).Get(t.Context(), "/orders", &answer))
	assert.Equal(t, 7, answer.Total)
}

func TestOnlyARefusalOfTheRequestItselfReachesTheUser(t *testing.T) {
	const badField = `{"code": "validation_failed", "errors": [{"field": "note", "message": "is too long"}]}`
	for name, c := range map[string]struct {
		status   int
		body     string
		relaying bool
		want     fault.Kind
	}{
		"an unknown order":           {status: 404, body: `{"code": "not_found"}`, want: fault.KindNotFound},
		"a conflict":                 {status: 409, body: `{"code": "hold_expired"}`, want: fault.KindConflict},
		"a person's bad field":       {status: 422, body: badField, relaying: true, want: fault.KindInvalid},
		"this service's bad field":   {status: 422, body: badField, want: fault.KindUnavailable},
		"a wrong token":              {status: 401, body: `{"code": "unauthenticated"}`, want: fault.KindUnavailable},
		"a proxy's page for no path": {status: 404, body: "<html>", want: fault.KindUnavailable},
	} {
		client := answering(t, c.status, c.body)
		if c.relaying {
			client = client.Relaying()
		}
		for range 2 {
			err := client.Post(t.Context(), "/orders", nil, nil)
			assert.Equal(t, c.want, fault.KindOf(err), name)
			assert.NotErrorIs(t, err, breaker.ErrOpen, name)
		}
	}
}

func TestAServerErrorOpensTheBreaker(t *testing.T) {
	client := answering(t, http.StatusInternalServerError, "")
	assert.Equal(t, fault.KindUnavailable, fault.KindOf(client.Get(t.Context(), "/orders", nil)))
	assert.ErrorIs(t, client.Get(t.Context(), "/orders", nil), breaker.ErrOpen)
}
