// Package logins stands in for Google, Kakao, Naver and Apple login. Each is served at its real paths, below /oauth/<provider>.
package logins

import (
	"crypto/rsa"
	"errors"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"

	"lastcall/deploy/local/sandbox/internal/journal"
)

// Provider names a login service.
type Provider string

const (
	Google Provider = "google"
	Kakao  Provider = "kakao"
	Naver  Provider = "naver"
	Apple  Provider = "apple"
)

// ErrUnknownProvider is the answer to any other name.
var ErrUnknownProvider = errors.New("provider must be google, kakao, naver or apple")

// Config is the app that is registered with each provider.
type Config struct {
	Google        Client      `envPrefix:"OAUTH_GOOGLE_"`
	Kakao         Client      `envPrefix:"OAUTH_KAKAO_"`
	Naver         Client      `envPrefix:"OAUTH_NAVER_"`
	Apple         AppleClient `envPrefix:"OAUTH_APPLE_"`
	KakaoAdminKey string      `env:"OAUTH_KAKAO_ADMIN_KEY,notEmpty"`
	// AppURL is main-backend's public address, under which the redirect URIs are registered.
	AppURL string `env:"MAIN_PUBLIC_URL,notEmpty"`
}

// Client is an app's credentials.
type Client struct {
	ID     string `env:"CLIENT_ID,notEmpty"`
	Secret string `env:"CLIENT_SECRET,notEmpty"`
}

// Server is all four providers.
type Server struct {
	cfg     Config
	clients map[Provider]Client
	down    atomic.Bool
	// appleKey signs what Apple sends.
	appleKey keySource

	mu     sync.Mutex
	codes  map[string]grant
	tokens *journal.Table[token]
	links  *journal.Table[link]
}

// Open loads the tokens and links that are kept in dir.
func Open(dir string, cfg Config) (*Server, error) {
	tokens, tokensErr := journal.Open[token](filepath.Join(dir, "login-tokens.jsonl"))
	links, linksErr := journal.Open[link](filepath.Join(dir, "login-links.jsonl"))
	return &Server{
		cfg:      cfg,
		clients:  map[Provider]Client{Google: cfg.Google, Kakao: cfg.Kakao, Naver: cfg.Naver, Apple: {ID: cfg.Apple.ID}},
		appleKey: sync.OnceValues(func() (*rsa.PrivateKey, error) { return keptKey(filepath.Join(dir, "apple-key.der")) }),
		codes:    map[string]grant{},
		tokens:   tokens,
		links:    links,
	}, errors.Join(tokensErr, linksErr)
}

func (s *Server) Close() error { return errors.Join(s.tokens.Close(), s.links.Close()) }

// SetDown makes every provider answer 503, or work again.
func (s *Server) SetDown(down bool) { s.down.Store(down) }

func (s *Server) Down() bool { return s.down.Load() }

// Mount adds the providers' endpoints to mux.
func (s *Server) Mount(mux *http.ServeMux) {
	routes := http.NewServeMux()
	routes.Handle("/oauth/google/o/oauth2/v2/auth", s.consentPage(Google))
	routes.HandleFunc("POST /oauth/google/token", s.googleToken)
	routes.HandleFunc("GET /oauth/google/v1/userinfo", s.googleUser)
	routes.HandleFunc("GET /oauth/google/oauth2/v3/certs", publish(googleKey))
	routes.HandleFunc("POST /oauth/google/revoke", s.googleRevoke)

	routes.Handle("/oauth/kakao/oauth/authorize", s.consentPage(Kakao))
	routes.HandleFunc("POST /oauth/kakao/oauth/token", s.kakaoToken)
	routes.HandleFunc("GET /oauth/kakao/v2/user/me", s.kakaoUser)
	routes.HandleFunc("POST /oauth/kakao/v1/user/unlink", s.kakaoUnlink)

	routes.Handle("/oauth/naver/oauth2.0/authorize", s.consentPage(Naver))
	routes.HandleFunc("POST /oauth/naver/oauth2.0/token", s.naverToken)
	routes.HandleFunc("GET /oauth/naver/v1/nid/me", s.naverUser)
	routes.HandleFunc("POST /oauth/naver/oauth2.0/revoke", s.naverRevoke)

	routes.Handle("/oauth/apple/auth/authorize", s.consentPage(Apple))
	routes.HandleFunc("POST /oauth/apple/auth/token", s.appleToken)
	routes.HandleFunc("GET /oauth/apple/auth/keys", publish(s.appleKey))
	routes.HandleFunc("POST /oauth/apple/auth/revoke", s.appleRevoke)

	mux.HandleFunc("/oauth/", func(w http.ResponseWriter, r *http.Request) {
		if s.Down() {
			refuse(w, http.StatusServiceUnavailable, "temporarily_unavailable", "try again later")
			return
		}
		routes.ServeHTTP(w, r)
	})
}
