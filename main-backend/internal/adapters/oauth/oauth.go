// Package oauth signs people in with Google, Kakao, Naver and Apple.
package oauth

import (
	"context"
	"encoding/json"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

const maxAnswerBytes = 1 << 20

var errUnknownProvider = fault.NotFound("sign-in provider")

// dialect is all that differs between the providers.
type dialect struct {
	authorizeURL, tokenURL, profileURL, unlinkURL string

	scopes           []string
	authorizeOptions func(verifier string) []oauth2.AuthCodeOption
	exchangeOptions  func(verifier, state string) []oauth2.AuthCodeOption
	// identity reads the profile. A profile that it refuses has an empty subject.
	identity func(profile *json.Decoder, token *oauth2.Token) (account.Identity, error)
}

type provider struct {
	dialect
	name        account.Provider
	credentials Credentials
	config      oauth2.Config
	breaker     *breaker.Breaker
}

// Providers implements identityports.IdentityProviders.
type Providers struct {
	byName        map[account.Provider]provider
	http          *http.Client
	kakaoAdminKey string
	apple         AppleCredentials
	appleKeys     *publishedKeys
	log           *slog.Logger
}

// New returns the configured providers, each behind a breaker of its own.
func New(cfg Config, server web.Config, breakers *breaker.Registry, log *slog.Logger) *Providers {
	p := &Providers{byName: map[account.Provider]provider{}, http: &http.Client{}, kakaoAdminKey: cfg.KakaoAdminKey, apple: cfg.Apple, log: log}
	add := func(name account.Provider, credentials Credentials, d dialect) {
		if credentials.ClientID == "" {
			return
		}
		p.byName[name] = provider{
			dialect: d, name: name, credentials: credentials,
			breaker: breakers.New("oauth:"+string(name), cfg.Timeout, func(ctx context.Context) error { return p.probe(ctx, p.byName[name]) }),
			config: oauth2.Config{
				ClientID: credentials.ClientID, ClientSecret: credentials.ClientSecret, Scopes: d.scopes,
				RedirectURL: server.PublicURL.Join("/api/v1/auth/" + string(name) + "/callback"),
				Endpoint: oauth2.Endpoint{
					AuthURL: credentials.address(d.authorizeURL), TokenURL: credentials.address(d.tokenURL),
					AuthStyle: oauth2.AuthStyleInParams, // Kakao takes the secret nowhere else.
				},
			},
		}
	}
	add(account.Google, cfg.Google, google)
	add(account.Kakao, cfg.Kakao, kakao)
	add(account.Naver, cfg.Naver, naver)
	add(account.Apple, Credentials{ClientID: cfg.Apple.ClientID, BaseURL: cfg.Apple.BaseURL}, apple)
	if chosen, offered := p.byName[account.Apple]; offered {
		p.appleKeys = &publishedKeys{url: chosen.credentials.address(appleKeysURL), http: p.http, breaker: chosen.breaker}
	}
	return p
}

// Offered lists the providers that have credentials.
func (p *Providers) Offered() []account.Provider { return slices.Sorted(maps.Keys(p.byName)) }

func (p *Providers) AuthorizeURL(attempt account.Attempt, state string) (string, error) {
	chosen, ok := p.byName[attempt.Provider]
	if !ok {
		return "", errUnknownProvider
	}
	address := chosen.config.AuthCodeURL(state, chosen.authorizeOptions(attempt.Verifier)...)
	return strings.ReplaceAll(address, "+", "%20"), nil // Apple does not read a plus as a space.
}

func (p *Providers) clientSecret(chosen provider) (string, error) {
	if chosen.name == account.Apple {
		return p.apple.signSecret()
	}
	return chosen.credentials.ClientSecret, nil
}

func isOutage(status int) bool {
	return status >= http.StatusInternalServerError || status == http.StatusTooManyRequests
}
