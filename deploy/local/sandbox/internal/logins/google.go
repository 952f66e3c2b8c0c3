package logins

import (
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/deploy/local/sandbox/internal/httpjson"
)

const googleIssuer = "https://accounts.google.com"

var googleKey = sync.OnceValues(func() (*rsa.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 2048) })

type googleTokens struct {
	AccessToken  string `json:"access_token"`
	ExpiresIn    int    `json:"expires_in"`
	TokenType    string `json:"token_type"`
	Scope        string `json:"scope,omitempty"`
	IDToken      string `json:"id_token"`
	RefreshToken string `json:"refresh_token,omitempty"`
}

type googleProfile struct {
	Subject       string `json:"sub"`
	Name          string `json:"name"`
	Email         string `json:"email,omitempty"`
	EmailVerified *bool  `json:"email_verified,omitempty"`
}

func (s *Server) googleToken(w http.ResponseWriter, r *http.Request) {
	if err := r.ParseForm(); err != nil {
		refuse(w, http.StatusBadRequest, "invalid_request", err.Error())
		return
	}
	client := clientIn(r.PostForm)
	if id, secret, ok := r.BasicAuth(); ok {
		client = Client{ID: id, Secret: secret}
	}
	if client != s.cfg.Google {
		refuse(w, http.StatusUnauthorized, "invalid_client", "Unauthorized")
		return
	}
	result, err := s.exchange(Google, r.PostForm)
	if errors.Is(err, errBadGrant) {
		refuse(w, http.StatusBadRequest, "invalid_grant", "Bad Request")
		return
	}
	idToken, signErr := s.googleIDToken(result.grant)
	if err := errors.Join(err, signErr); err != nil {
		fail(w, err)
		return
	}
	answer := googleTokens{
		AccessToken: result.access, ExpiresIn: accessLifetimeSeconds, TokenType: "Bearer",
		Scope: result.request.Get("scope"), IDToken: idToken,
	}
	if result.request.Get("access_type") == "offline" {
		answer.RefreshToken = result.refresh
	}
	httpjson.Write(w, http.StatusOK, answer)
}

func (s *Server) googleIDToken(g grant) (string, error) {
	now := time.Now().Unix()
	claims := jwt.MapClaims{"iss": googleIssuer, "aud": s.cfg.Google.ID, "sub": g.person.idAt(Google), "iat": now, "exp": now + accessLifetimeSeconds}
	if nonce := g.request.Get("nonce"); nonce != "" {
		claims["nonce"] = nonce
	}
	return sign(googleKey, claims)
}

func (s *Server) googleUser(w http.ResponseWriter, r *http.Request) {
	person, ok := s.bearer(Google, r)
	if !ok {
		refuse(w, http.StatusUnauthorized, "invalid_request", "Invalid Credentials")
		return
	}
	profile := googleProfile{Subject: person.idAt(Google), Name: person.Name, Email: person.Email}
	if person.Email != "" {
		profile.EmailVerified = &person.EmailVerified
	}
	httpjson.Write(w, http.StatusOK, profile)
}

func (s *Server) googleRevoke(w http.ResponseWriter, r *http.Request) {
	t, ok := s.findToken(Google, r.FormValue("token"))
	if !ok {
		refuse(w, http.StatusBadRequest, "invalid_token", "Token expired or revoked")
		return
	}
	if _, err := s.unlink(Google, t.Person.idAt(Google)); err != nil {
		fail(w, err)
	}
}
