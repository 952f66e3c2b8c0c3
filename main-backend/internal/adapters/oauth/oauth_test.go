package oauth_test

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

const goodToken = `{"access_token": "a+b/c=", "token_type": "bearer", "expires_in": "3600", "refresh_token": "refresh"}`

func identify(t *testing.T, provider account.Provider, tokenStatus int, token, profile string) (account.Identity, error) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if strings.HasSuffix(r.URL.Path, "/token") {
			assert.Equal(t, "secret", r.PostFormValue("client_secret"))
			w.WriteHeader(tokenStatus)
			_, _ = io.WriteString(w, token)
			return
		}
		assert.Equal(t, "Bearer a+b/c=", r.Header.Get("Authorization"))
		_, _ = io.WriteString(w, profile)
	}))
	defer server.Close()
	credentials := oauth.Credentials{ClientID: "client", ClientSecret: "secret", BaseURL: setting.URL(server.URL)}
	providers := oauth.New(oauth.Config{Google: credentials, Kakao: credentials, Naver: credentials, Timeout: time.Minute},
		web.Config{}, breaker.NewRegistry(breaker.Config{Failures: 5}, slog.New(slog.DiscardHandler)), slog.New(slog.DiscardHandler))
	return providers.Identify(t.Context(), account.Attempt{Provider: provider, Verifier: "verifier"}, "state", "code")
}

func TestEachProvidersProfileIsReadInItsOwnWay(t *testing.T) {
	for profile, want := range map[string]account.Identity{
		`{"sub": "108234567890123456789", "email": "a@example.com", "email_verified": true}`: {
			Link:  account.Link{Provider: account.Google, Subject: "108234567890123456789", UnlinkToken: "refresh"},
			Email: "a@example.com", EmailVerified: true,
		},
		`{"id": 9007199254740993}`: {Link: account.Link{Provider: account.Kakao, Subject: "9007199254740993"}},
		`{"id": 7, "kakao_account": {"email": "a***@example.com", "is_email_valid": false, "is_email_verified": true}}`: {
			Link: account.Link{Provider: account.Kakao, Subject: "7"},
		},
		`{"resultcode": "00", "response": {"id": "Ab-_9", "email": "a@example.com"}}`: {
			Link: account.Link{Provider: account.Naver, Subject: "Ab-_9", UnlinkToken: "refresh"}, Email: "a@example.com",
		},
	} {
		got, err := identify(t, want.Provider, http.StatusOK, goodToken, profile)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestARefusalIsToldFromAnOutage(t *testing.T) {
	for _, c := range []struct {
		status         int
		token, profile string
		want           fault.Kind
	}{
		{200, `{"error": "invalid_request", "error_description": "no valid data in session"}`, "", fault.KindUnauthenticated},
		{200, `{"access_token": ""}`, "", fault.KindUnauthenticated},
		{400, `{"error": "invalid_grant"}`, "", fault.KindUnauthenticated},
		{200, goodToken, `{"resultcode": "024", "response": {"id": "x"}}`, fault.KindUnauthenticated},
		{200, `{"error": "server_error"}`, "", fault.KindUnavailable},
		{200, `{"error": "unauthorized_client"}`, "", fault.KindUnavailable},
		{401, `{"error": "invalid_client"}`, "", fault.KindUnavailable},
		{502, `<html>`, "", fault.KindUnavailable},
	} {
		_, err := identify(t, account.Naver, c.status, c.token, c.profile)
		assert.Equal(t, c.want, fault.KindOf(err), c.token)
	}
}
