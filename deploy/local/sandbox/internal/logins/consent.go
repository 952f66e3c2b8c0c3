package logins

import (
	"crypto/rand"
	_ "embed" // For the consent page.
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	codeLifetime      = 10 * time.Minute
	appleCodeLifetime = 5 * time.Minute
)

//go:embed consent.html
var consentHTML string

var consentTemplate = template.Must(template.New("consent").Parse(consentHTML))

// grant is a person's consent, waiting to be exchanged for tokens.
type grant struct {
	provider Provider
	person   Person
	// request is the query of the authorisation request.
	request url.Values
	expires time.Time
}

// Consent is the person agreeing to an authorisation request. It returns where their browser is sent.
// For Apple, the browser must post that address's query as a form.
func (s *Server) Consent(provider Provider, request url.Values, person Person) (*url.URL, error) {
	if err := s.checkRequest(provider, request); err != nil {
		return nil, err
	}
	code := rand.Text()
	s.mu.Lock()
	defer s.mu.Unlock()
	result, lifetime := url.Values{"code": {code}}, codeLifetime
	if provider == Apple {
		lifetime = appleCodeLifetime
		if current, _ := s.links.Get(linkKey(Apple, person.idAt(Apple))); !current.Linked {
			result.Set("user", appleUser(person))
		}
	}
	s.codes[code] = grant{provider: provider, person: person, request: request, expires: time.Now().Add(lifetime)}
	return callback(provider, request, result)
}

func (s *Server) checkRequest(provider Provider, request url.Values) error {
	client, known := s.clients[provider]
	switch {
	case !known:
		return ErrUnknownProvider
	case request.Get("client_id") != client.ID:
		return errors.New("invalid_client: no app has this client_id")
	case request.Get("redirect_uri") != s.cfg.AppURL+"/api/v1/auth/"+string(provider)+"/callback":
		return errors.New("redirect_uri_mismatch: this redirect_uri is not registered")
	case request.Get("response_type") != "code":
		return errors.New("unsupported_response_type: response_type must be code")
	case provider == Google && (request.Get("scope") == "" || strings.Contains(request.Get("scope"), ",")):
		return errors.New("invalid_scope: scope is required, and is separated by spaces")
	case provider == Kakao && strings.Contains(request.Get("scope"), " "):
		return errors.New("KOE205: scope is separated by commas")
	case provider == Naver && request.Get("state") == "":
		return errors.New("invalid_request: state is required")
	case provider == Apple:
		return checkAppleRequest(request)
	}
	return nil
}

func callback(provider Provider, request, result url.Values) (*url.URL, error) {
	// Kakao's refusal comes back without the state.
	if state := request.Get("state"); state != "" && (provider != Kakao || result.Has("code")) {
		result.Set("state", state)
	}
	if provider == Google {
		result.Set("iss", googleIssuer)
	}
	return url.Parse(request.Get("redirect_uri") + "?" + result.Encode())
}

// consentPage shows a form that is posted back to the same address.
func (s *Server) consentPage(provider Provider) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		request, name := r.URL.Query(), strings.TrimSpace(r.PostFormValue("name"))
		var next *url.URL
		err := s.checkRequest(provider, request)
		switch {
		case err != nil:
		case provider == Apple && strings.Contains(r.URL.RawQuery, "+"):
			err = errors.New("invalid_request: a space must be written as %20")
		case provider == Apple && r.PostFormValue("decision") == "deny":
			next, err = callback(provider, request, url.Values{"error": {"user_cancelled_authorize"}})
		case r.PostFormValue("decision") == "deny":
			next, err = callback(provider, request, url.Values{"error": {"access_denied"}})
		case name != "" && r.PostFormValue("no_email") != "":
			next, err = s.Consent(provider, request, Person{Name: name})
		case name != "":
			next, err = s.Consent(provider, request, Named(name))
		default:
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			_ = consentTemplate.Execute(w, provider) // The browser may have left.
			return
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		if provider == Apple {
			postBack(w, next)
			return
		}
		http.Redirect(w, r, next.String(), http.StatusFound)
	}
}
