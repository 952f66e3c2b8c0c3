package oauth_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

// fakeApple publishes one key, and answers every code with idToken.
type fakeApple struct {
	*oauth.Providers
	key        *rsa.PrivateKey
	idToken    atomic.Value
	keyFetches atomic.Int32
}

func newFakeApple(t *testing.T) *fakeApple {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	apple := &fakeApple{key: key}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.URL.Path == "/auth/keys" {
			apple.keyFetches.Add(1)
			fmt.Fprintf(w, `{"keys": [{"kid": "k", "kty": "RSA", "e": "AQAB", "n": %q}]}`, base64.RawURLEncoding.EncodeToString(key.N.Bytes()))
			return
		}
		fmt.Fprintf(w, `{"access_token": "a", "refresh_token": "refresh", "id_token": %q}`, apple.idToken.Load())
	}))
	t.Cleanup(server.Close)

	own, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	der, err := x509.MarshalPKCS8PrivateKey(own)
	require.NoError(t, err)
	credentials := oauth.AppleCredentials{ClientID: "web", AppID: "app", BaseURL: setting.URL(server.URL)}
	require.NoError(t, credentials.PrivateKey.UnmarshalText(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})))
	log := slog.New(slog.DiscardHandler)
	apple.Providers = oauth.New(oauth.Config{Apple: credentials, Timeout: time.Minute}, web.Config{}, breaker.NewRegistry(breaker.Config{Failures: 5}, log), log)
	return apple
}

func signed(t *testing.T, key *rsa.PrivateKey, keyID string, claims, changes jwt.MapClaims) string {
	claims = maps.Clone(claims)
	maps.Copy(claims, changes)
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, claims)
	token.Header["kid"] = keyID
	text, err := token.SignedString(key)
	require.NoError(t, err)
	return text
}

func TestApplesIDTokenCountsOnlyIfItIsForThisAttempt(t *testing.T) {
	apple, attempt := newFakeApple(t), account.Attempt{Provider: account.Apple, Verifier: "verifier"}
	address, err := apple.AuthorizeURL(attempt, "state")
	require.NoError(t, err)
	query, err := url.ParseQuery(address)
	require.NoError(t, err)
	good := jwt.MapClaims{
		"iss": "https://appleid.apple.com", "aud": "web", "sub": "001.ab.02", "exp": time.Now().Add(time.Hour).Unix(), "nonce": query.Get("nonce"), "email": "a@example.com",
	}
	identify := func(idToken string) (account.Identity, error) {
		apple.idToken.Store(idToken)
		return apple.Identify(t.Context(), attempt, "state", "code")
	}

	for claim, verified := range map[any]bool{true: true, "true": true, false: false, "false": false, nil: false} {
		got, err := identify(signed(t, apple.key, "k", good, jwt.MapClaims{"email_verified": claim}))
		require.NoError(t, err)
		link := account.Link{Provider: account.Apple, Subject: "001.ab.02", UnlinkToken: "refresh"}
		assert.Equal(t, account.Identity{Link: link, Email: "a@example.com", EmailVerified: verified}, got)
	}
	for _, wrong := range []jwt.MapClaims{{"iss": "https://example.com"}, {"aud": "app"}, {"exp": 1}, {"exp": nil}, {"nonce": "other"}, {"sub": ""}} {
		_, err := identify(signed(t, apple.key, "k", good, wrong))
		assert.ErrorIs(t, err, account.ErrSignInRefused, wrong)
	}
	stranger, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	_, err = identify(signed(t, stranger, "k", good, nil))
	assert.ErrorIs(t, err, account.ErrSignInRefused)
	assert.EqualValues(t, 1, apple.keyFetches.Load())
}

func TestApplesNotificationsAreReadInEveryForm(t *testing.T) {
	apple, claims := newFakeApple(t), jwt.MapClaims{"iss": "https://appleid.apple.com", "aud": "app"}
	for _, events := range []any{
		map[string]any{"type": "consent-revoked", "sub": "001.ab.02", "event_time": 1_800_000_000},
		`{"type": "account-delete", "sub": "001.ab.02", "event_time": 1800000000500}`,
		`{"type": "account-deleted", "sub": "001.ab.02", "event_time": "1800000000"}`,
	} {
		claims["events"] = events
		ended, at, err := apple.AppleNotified(t.Context(), signed(t, apple.key, "k", claims, nil))
		require.NoError(t, err)
		assert.Equal(t, account.Link{Provider: account.Apple, Subject: "001.ab.02"}, ended)
		assert.WithinRange(t, at, time.Unix(1_800_000_000, 0), time.Unix(1_800_000_001, 0))
	}

	ended, _, err := apple.AppleNotified(t.Context(), signed(t, apple.key, "k", claims, jwt.MapClaims{"events": `{"type": "new-kind", "sub": "001.ab.02"}`}))
	require.NoError(t, err)
	assert.Zero(t, ended)
	for _, payload := range []string{signed(t, apple.key, "k", claims, jwt.MapClaims{"aud": "another app"}), signed(t, apple.key, "unknown", claims, nil), ""} {
		_, _, err := apple.AppleNotified(t.Context(), payload)
		assert.Equal(t, fault.KindMalformed, fault.KindOf(err))
	}
}
