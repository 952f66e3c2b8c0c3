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
)

const accessLifetimeSeconds = 3600

var errBadGrant = errors.New("the code or refresh token is unknown, used, expired or for another request")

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

// findToken takes a token of either kind.
func (s *Server) findToken(provider Provider, value string) (token, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.liveToken(provider, value)
}

// bearer is the person whose access token the request carries.
func (s *Server) bearer(provider Provider, r *http.Request) (Person, bool) {
	scheme, value, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	t, ok := s.findToken(provider, value)
	return t.Person, ok && !t.Refresh && strings.EqualFold(scheme, "Bearer")
}

// clientIn reads the credentials from a request's parameters.
func clientIn(form url.Values) Client {
	return Client{ID: form.Get("client_id"), Secret: form.Get("client_secret")}
}
