package logins

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"lastcall/deploy/sandbox/internal/httpjson"
)

const accessLifetimeSeconds = 3600

var errBadGrant = errors.New("the code or refresh token is unknown, used, expired or for another request")

// link is whether a person has the app connected. Unlinking starts a new era, which ends every earlier token.
type link struct {
	Linked bool `json:"linked"`
	Era    int  `json:"era"`
}

type token struct {
	Provider Provider  `json:"provider"`
	Person   Person    `json:"person"`
	Era      int       `json:"era"`
	Refresh  bool      `json:"refresh"`
	IssuedAt time.Time `json:"issued_at"`
}

// issued is the outcome of a token request.
type issued struct {
	grant
	access, refresh string
}

// exchange serves both grant types. The caller has checked the client.
func (s *Server) exchange(provider Provider, form url.Values) (issued, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch form.Get("grant_type") {
	case "authorization_code":
		g := s.codes[form.Get("code")]
		delete(s.codes, form.Get("code"))
		if g.provider == provider && time.Now().Before(g.expires) && g.matches(form) {
			return s.issue(g)
		}
	case "refresh_token":
		if t, ok := s.liveToken(provider, form.Get("refresh_token")); ok && t.Refresh {
			return s.issue(grant{provider: provider, person: t.Person})
		}
	}
	return issued{}, errBadGrant
}

func (g grant) matches(form url.Values) bool {
	if g.provider == Naver { // It wants the state again, and knows neither redirect_uri nor PKCE here.
		return form.Get("state") == g.request.Get("state")
	}
	proof := form.Get("code_verifier")
	if g.request.Get("code_challenge_method") == "S256" {
		sum := sha256.Sum256([]byte(proof))
		proof = base64.RawURLEncoding.EncodeToString(sum[:])
	}
	return form.Get("redirect_uri") == g.request.Get("redirect_uri") && proof == g.request.Get("code_challenge")
}

func (s *Server) issue(g grant) (issued, error) {
	key := linkKey(g.provider, g.person.idAt(g.provider))
	current, _ := s.links.Get(key)
	result := issued{grant: g, access: newToken(g.provider), refresh: newToken(g.provider)}
	access := token{Provider: g.provider, Person: g.person, Era: current.Era, IssuedAt: time.Now()}
	refresh := access
	refresh.Refresh = true
	return result, errors.Join(
		s.links.Put(key, link{Linked: true, Era: current.Era}),
		s.tokens.Put(result.access, access),
		s.tokens.Put(result.refresh, refresh),
	)
}

func newToken(provider Provider) string {
	if provider == Naver { // Its tokens can hold characters that need escaping.
		return "AAAA+" + rand.Text() + "/w=="
	}
	return rand.Text()
}

func (s *Server) liveToken(provider Provider, value string) (token, bool) {
	t, known := s.tokens.Get(value)
	current, _ := s.links.Get(linkKey(provider, t.Person.idAt(provider)))
	return t, known && t.Provider == provider && t.Era == current.Era &&
		(t.Refresh || time.Since(t.IssuedAt) < accessLifetimeSeconds*time.Second)
}

// holder is the person that a token of either kind belongs to.
func (s *Server) holder(provider Provider, value string) (token, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.liveToken(provider, value)
}

// bearer is the person whose access token the request carries.
func (s *Server) bearer(provider Provider, r *http.Request) (Person, bool) {
	scheme, value, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	t, ok := s.holder(provider, value)
	return t.Person, ok && !t.Refresh && strings.EqualFold(scheme, "Bearer")
}

func (s *Server) unlink(provider Provider, userID string) (wasLinked bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	current, _ := s.links.Get(linkKey(provider, userID))
	if !current.Linked {
		return false, nil
	}
	return true, s.links.Put(linkKey(provider, userID), link{Era: current.Era + 1})
}

// Linked reports the named person's id at a provider, and whether they have the app connected.
func (s *Server) Linked(provider Provider, name string) (userID string, linked bool, err error) {
	if _, known := s.clients[provider]; !known {
		return "", false, ErrUnknownProvider
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	userID = Named(name).idAt(provider)
	current, _ := s.links.Get(linkKey(provider, userID))
	return userID, current.Linked, nil
}

func linkKey(provider Provider, userID string) string { return string(provider) + "/" + userID }

// clientIn reads the credentials from a request's parameters.
func clientIn(form url.Values) Client {
	return Client{ID: form.Get("client_id"), Secret: form.Get("client_secret")}
}

type oauthError struct {
	Error       string `json:"error"`
	Description string `json:"error_description"`
	KakaoCode   string `json:"error_code,omitempty"`
}

func refuse(w http.ResponseWriter, status int, code, description string) {
	httpjson.Write(w, status, oauthError{Error: code, Description: description})
}

func fail(w http.ResponseWriter, err error) {
	refuse(w, http.StatusInternalServerError, "server_error", err.Error())
}
