package sandbox_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"maps"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/sandbox/internal/logins"
)

var appleKey, _ = ecdsa.GenerateKey(elliptic.P256(), rand.Reader)

func appleClient() logins.AppleClient {
	der, _ := x509.MarshalPKCS8PrivateKey(appleKey)
	return logins.AppleClient{ID: "app", AppID: "bundle", TeamID: "team", KeyID: "key", PrivateKey: base64.StdEncoding.EncodeToString(der)}
}

func TestAppleTakesOnlyAPostedAnswerAndASecretThatTheAppHasSigned(t *testing.T) {
	a := app{newRig(t), "apple"}
	authorize := "/auth/authorize?response_type=code&client_id=app&redirect_uri=" + a.redirectURI()[0]
	for query, want := range map[string]int{
		"&scope=name%20email&response_mode=form_post": http.StatusOK,
		"&scope=name+email&response_mode=form_post":   http.StatusBadRequest,
		"&scope=openid&response_mode=form_post":       http.StatusBadRequest,
		"&scope=name%20email":                         http.StatusBadRequest,
	} {
		assert.Equal(t, want, a.post(authorize+query, nil).status, query)
	}

	refusalOf := func(keyID string, changes jwt.MapClaims) any {
		claims := jwt.MapClaims{"iss": "team", "sub": "app", "aud": "https://appleid.apple.com", "iat": time.Now().Unix(), "exp": time.Now().Add(time.Hour).Unix()}
		maps.Copy(claims, changes)
		token := jwt.NewWithClaims(jwt.SigningMethodES256, claims)
		token.Header["kid"] = keyID
		secret, err := token.SignedString(appleKey)
		require.NoError(t, err)
		return a.post("/auth/token", url.Values{"client_id": {"app"}, "client_secret": {secret}, "grant_type": {"authorization_code"}, "code": {"made up"}}).body["error"]
	}
	assert.Equal(t, "invalid_grant", refusalOf("key", nil))
	assert.Equal(t, "invalid_client", refusalOf("other", nil))
	for _, wrong := range []jwt.MapClaims{{"iss": "other"}, {"sub": "other"}, {"aud": "other"}, {"exp": 1}, {"exp": time.Now().AddDate(0, 7, 0).Unix()}} {
		assert.Equal(t, "invalid_client", refusalOf("key", wrong), wrong)
	}
}
