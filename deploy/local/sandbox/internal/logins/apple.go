package logins

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const (
	appleIssuer        = "https://appleid.apple.com"
	appleLongestSecret = 15_777_000 * time.Second
)

// AppleClient is an app as Apple knows it.
type AppleClient struct {
	ID     string `env:"CLIENT_ID,notEmpty"`
	AppID  string `env:"APP_ID,notEmpty"`
	TeamID string `env:"TEAM_ID,notEmpty"`
	KeyID  string `env:"KEY_ID,notEmpty"`
	// PrivateKey is the base64 in the .p8 file. Only its public half is used.
	PrivateKey string `env:"PRIVATE_KEY,notEmpty"`
}

// sent reports whether the form has the client's id, and a secret that it has signed.
func (c AppleClient) sent(form url.Values) bool {
	var claims jwt.RegisteredClaims
	secret, err := jwt.ParseWithClaims(form.Get("client_secret"), &claims, func(*jwt.Token) (any, error) {
		key, err := jwt.ParseECPrivateKeyFromPEM([]byte("-----BEGIN PRIVATE KEY-----\n" + c.PrivateKey + "\n-----END PRIVATE KEY-----"))
		if err != nil {
			return nil, err
		}
		return key.Public(), nil
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithIssuer(c.TeamID), jwt.WithSubject(c.ID), jwt.WithAudience(appleIssuer), jwt.WithExpirationRequired())
	return err == nil && form.Get("client_id") == c.ID && secret.Header["kid"] == c.KeyID &&
		claims.IssuedAt != nil && time.Until(claims.ExpiresAt.Time) <= appleLongestSecret
}

func (s *Server) admitToApple(w http.ResponseWriter, r *http.Request) bool {
	if r.ParseForm() != nil || !s.cfg.Apple.sent(r.PostForm) {
		refuse(w, http.StatusBadRequest, "invalid_client", "")
		return false
	}
	return true
}

func (s *Server) appleToken(w http.ResponseWriter, r *http.Request) {
	if !s.admitToApple(w, r) {
		return
	}
	result, err := s.exchange(Apple, r.PostForm)
	if errors.Is(err, errBadGrant) {
		refuse(w, http.StatusBadRequest, "invalid_grant", "The code has expired or has been revoked.")
		return
	}
	now := time.Now().Unix()
	claims := jwt.MapClaims{"iss": appleIssuer, "aud": s.cfg.Apple.ID, "sub": result.person.idAt(Apple), "iat": now, "exp": now + accessLifetimeSeconds}
	if nonce := result.request.Get("nonce"); nonce != "" {
		claims["nonce"] = nonce
	}
	if result.person.Email != "" {
		claims["email"], claims["email_verified"] = result.person.Email, strconv.FormatBool(result.person.EmailVerified)
	}
	idToken, signErr := sign(s.appleKey, claims)
	if err := errors.Join(err, signErr); err != nil {
		fail(w, err)
		return
	}
	answer := map[string]any{"access_token": result.access, "token_type": "Bearer", "expires_in": accessLifetimeSeconds, "id_token": idToken}
	if r.PostForm.Has("code") { // A refresh token is not rotated.
		answer["refresh_token"] = result.refresh
	}
	httpjson.Write(w, http.StatusOK, answer)
}

// appleRevoke answers 200 for a token that it does not know, too.
func (s *Server) appleRevoke(w http.ResponseWriter, r *http.Request) {
	if !s.admitToApple(w, r) {
		return
	}
	if t, ok := s.findToken(Apple, r.PostFormValue("token")); ok {
		if _, err := s.unlink(Apple, t.Person.idAt(Apple)); err != nil {
			fail(w, err)
		}
	}
}

// AppleEvent is the named person changing their account at Apple. It returns the payload of Apple's notification.
func (s *Server) AppleEvent(name, eventType string) (string, error) {
	userID := Named(name).idAt(Apple)
	if !strings.HasPrefix(eventType, "email-") {
		if _, err := s.unlink(Apple, userID); err != nil {
			return "", err
		}
	}
	event, err := json.Marshal(map[string]any{"type": eventType, "sub": userID, "event_time": time.Now().UnixMilli()})
	if err != nil {
		return "", err
	}
	return sign(s.appleKey, jwt.MapClaims{"iss": appleIssuer, "aud": s.cfg.Apple.AppID, "iat": time.Now().Unix(), "jti": rand.Text(), "events": string(event)})
}
