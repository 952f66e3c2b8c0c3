package sandbox_test

import (
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"math/big"
	"net/http"
	"net/url"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const verifier = "0123456789012345678901234567890123456789012"

var loginPaths = map[string]struct{ authorize, token, user string }{
	"google": {"/o/oauth2/v2/auth", "/token", "/v1/userinfo"},
	"kakao":  {"/oauth/authorize", "/oauth/token", "/v2/user/me"},
	"naver":  {"/oauth2.0/authorize", "/oauth2.0/token", "/v1/nid/me"},
}

// app talks to one provider. Each method's changes replace parameters of a correct request.
type app struct {
	*rig
	provider string
}

func (a app) post(path string, form url.Values, headers ...string) answer {
	return a.send(http.MethodPost, "/oauth/"+a.provider+path, form.Encode(), append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

func (a app) redirectURI() []string {
	return []string{appURL + "/api/v1/auth/" + a.provider + "/callback"}
}

func (a app) decide(decision string, changes url.Values) answer {
	challenge := sha256.Sum256([]byte(verifier))
	query := url.Values{
		"response_type": {"code"}, "client_id": {"app"}, "redirect_uri": a.redirectURI(), "state": {"s1"}, "scope": {"email"},
		"code_challenge": {base64.RawURLEncoding.EncodeToString(challenge[:])}, "code_challenge_method": {"S256"},
	}
	maps.Copy(query, changes)
	return a.post(loginPaths[a.provider].authorize+"?"+query.Encode(), url.Values{"name": {"customer-1"}, "decision": {decision}})
}

func (a app) callback(decision string, changes url.Values) url.Values {
	location, err := url.Parse(a.decide(decision, changes).header.Get("Location"))
	require.NoError(a.t, err)
	return location.Query()
}

func (a app) tokens(changes url.Values) answer {
	form := url.Values{
		"grant_type": {"authorization_code"}, "code": a.callback("allow", nil)["code"], "client_id": {"app"}, "client_secret": {"secret"},
		"redirect_uri": a.redirectURI(), "state": {"s1"}, "code_verifier": {verifier},
	}
	maps.Copy(form, changes)
	return a.post(loginPaths[a.provider].token, form)
}

func (a app) user(tokens answer) answer {
	return a.send(http.MethodGet, "/oauth/"+a.provider+loginPaths[a.provider].user, nil, "Authorization", "Bearer "+tokens.body["access_token"].(string))
}

func (a app) link() object {
	return a.control(http.MethodGet, "/logins/"+a.provider+"?name=customer-1", nil)
}

func TestEveryProviderChecksTheAppAndTakesACodeOnce(t *testing.T) {
	r := newRig(t)
	for provider := range loginPaths {
		a := app{r, provider}
		for _, wrong := range []url.Values{{"client_id": {"other"}}, {"redirect_uri": {"http://127.0.0.1:1/"}}} {
			assert.Equal(t, http.StatusBadRequest, a.decide("allow", wrong).status, provider)
		}
		assert.Contains(t, a.tokens(url.Values{"client_secret": {"wrong"}}).body, "error", provider)
		code := url.Values{"code": a.callback("allow", nil)["code"]}
		assert.Contains(t, a.tokens(code).body, "access_token", provider)
		assert.Contains(t, a.tokens(code).body, "error", provider)
		assert.Equal(t, "access_denied", a.callback("deny", nil).Get("error"), provider)
	}
}

func TestGoogle(t *testing.T) {
	a := app{newRig(t), "google"}
	assert.Equal(t, http.StatusBadRequest, a.decide("allow", url.Values{"scope": {""}}).status)
	assert.Equal(t, "invalid_grant", a.tokens(url.Values{"code_verifier": {"wrong"}}).body["error"])
	assert.NotContains(t, a.tokens(nil).body, "refresh_token")

	offline := a.tokens(url.Values{"code": a.callback("allow", url.Values{"access_type": {"offline"}})["code"]})
	user := a.user(offline).body
	assert.Regexp(t, `^\d{21}$`, user["sub"])
	assert.Subset(t, user, object{"email": "customer-1@example.com", "email_verified": true})

	a.restart()
	revoke := url.Values{"token": {offline.body["refresh_token"].(string)}}
	assert.Equal(t, object{"user_id": user["sub"], "linked": true}, a.link())
	assert.Equal(t, http.StatusOK, a.post("/revoke", revoke).status)
	assert.Equal(t, "invalid_token", a.post("/revoke", revoke).body["error"])
	assert.Equal(t, http.StatusUnauthorized, a.user(offline).status)
	assert.Equal(t, false, a.link()["linked"])
}

func TestGooglesIDTokenIsSignedWithItsPublishedKey(t *testing.T) {
	a := app{newRig(t), "google"}
	published := at(a.send(http.MethodGet, "/oauth/google/oauth2/v3/certs", nil).body, "keys", 0)
	modulus, err := base64.RawURLEncoding.DecodeString(at(published, "n").(string))
	require.NoError(t, err)
	key := &rsa.PublicKey{N: new(big.Int).SetBytes(modulus), E: 65537}

	idToken, err := jwt.Parse(a.tokens(nil).body["id_token"].(string), func(*jwt.Token) (any, error) { return key, nil },
		jwt.WithIssuer("https://accounts.google.com"), jwt.WithAudience("app"), jwt.WithSubject(a.link()["user_id"].(string)))

	require.NoError(t, err)
	assert.Equal(t, at(published, "kid"), idToken.Header["kid"])
}

func TestKakao(t *testing.T) {
	a := app{newRig(t), "kakao"}
	assert.Contains(t, a.decide("allow", url.Values{"scope": {"profile_nickname account_email"}}).raw, "KOE205")
	assert.False(t, a.callback("deny", nil).Has("state"))
	assert.Equal(t, "KOE320", a.tokens(url.Values{"code": {"wrong"}}).body["error_code"])

	tokens, id := a.tokens(nil), a.link()["user_id"].(string)
	assert.Equal(t, "bearer", tokens.body["token_type"])
	assert.Contains(t, a.user(tokens).raw, `"id":`+id+",")

	target := url.Values{"target_id_type": {"user_id"}, "target_id": {id}}
	assert.Equal(t, http.StatusUnauthorized, a.post("/v1/user/unlink", target, "Authorization", "KakaoAK wrong").status)
	assert.Equal(t, http.StatusOK, a.post("/v1/user/unlink", target, "Authorization", "KakaoAK admin").status)
	assert.EqualValues(t, -101, a.post("/v1/user/unlink", target, "Authorization", "KakaoAK admin").body["code"])
	assert.EqualValues(t, -401, a.user(tokens).body["code"])
}

func TestNaver(t *testing.T) {
	a := app{newRig(t), "naver"}
	refused := a.tokens(url.Values{"state": nil})
	assert.Equal(t, http.StatusOK, refused.status)
	assert.Equal(t, "invalid_request", refused.body["error"])

	tokens := a.tokens(nil)
	assert.Equal(t, "3600", tokens.body["expires_in"])
	assert.Equal(t, a.link()["user_id"], at(a.user(tokens).body, "response", "id"))

	revoke := url.Values{"client_id": {"app"}, "client_secret": {"secret"}, "token": {tokens.body["refresh_token"].(string)}, "token_type_hint": {"refresh_token"}}
	for range 2 {
		assert.Equal(t, http.StatusOK, a.post("/oauth2.0/revoke", revoke).status)
	}
	assert.Equal(t, "024", a.user(tokens).body["resultcode"])

	a.control(http.MethodPut, "/faults", object{"logins": object{"down": true}})
	assert.Equal(t, http.StatusServiceUnavailable, a.post("/oauth2.0/revoke", revoke).status)
}
