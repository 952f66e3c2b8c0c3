// Package oauth signs people in with Google, Kakao and Naver.
package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

const maxAnswerBytes = 1 << 20

var errUnknownProvider = fault.NotFound("sign-in provider")

// Config lists the providers. One without a client id is not offered.
type Config struct {
	Google        Credentials   `envPrefix:"OAUTH_GOOGLE_"`
	Kakao         Credentials   `envPrefix:"OAUTH_KAKAO_"`
	Naver         Credentials   `envPrefix:"OAUTH_NAVER_"`
	KakaoAdminKey string        `env:"OAUTH_KAKAO_ADMIN_KEY"`
	Timeout       time.Duration `env:"OAUTH_TIMEOUT" envDefault:"5s"`
}

// Credentials are Lastcall's own at a provider.
type Credentials struct {
	ClientID     string `env:"CLIENT_ID"`
	ClientSecret string `env:"CLIENT_SECRET"`
	// BaseURL replaces the scheme and host of the provider's addresses, to reach a stand-in.
	BaseURL string `env:"BASE_URL"`
}

func (c Credentials) address(official string) string {
	if c.BaseURL == "" {
		return official
	}
	_, path, _ := strings.Cut(strings.TrimPrefix(official, "https://"), "/")
	return strings.TrimRight(c.BaseURL, "/") + "/" + path
}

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
	credentials Credentials
	config      oauth2.Config
	breaker     *breaker.Breaker
}

// Providers implements ports.IdentityProviders.
type Providers struct {
	byName        map[account.Provider]provider
	http          *http.Client
	kakaoAdminKey string
}

// New returns the configured providers, each behind a breaker of its own.
func New(cfg Config, server web.Config, breakers *breaker.Registry) *Providers {
	p := &Providers{byName: map[account.Provider]provider{}, http: &http.Client{}, kakaoAdminKey: cfg.KakaoAdminKey}
	add := func(name account.Provider, credentials Credentials, d dialect) {
		if credentials.ClientID == "" {
			return
		}
		p.byName[name] = provider{
			dialect: d, credentials: credentials, breaker: breakers.New("oauth:"+string(name), cfg.Timeout),
			config: oauth2.Config{
				ClientID: credentials.ClientID, ClientSecret: credentials.ClientSecret, Scopes: d.scopes,
				RedirectURL: strings.TrimRight(server.PublicURL, "/") + "/api/v1/auth/" + string(name) + "/callback",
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
	return p
}

// Offered lists the providers that have credentials.
func (p *Providers) Offered() []account.Provider { return slices.Sorted(maps.Keys(p.byName)) }

func (p *Providers) AuthorizeURL(attempt account.Attempt, state string) (string, error) {
	chosen, ok := p.byName[attempt.Provider]
	if !ok {
		return "", errUnknownProvider
	}
	return chosen.config.AuthCodeURL(state, chosen.authorizeOptions(attempt.Verifier)...), nil
}

func (p *Providers) Identify(ctx context.Context, attempt account.Attempt, state, code string) (account.Identity, error) {
	chosen, ok := p.byName[attempt.Provider]
	if !ok {
		return account.Identity{}, errUnknownProvider
	}
	var identity account.Identity
	err := chosen.breaker.Do(ctx, func(ctx context.Context) error {
		ctx = context.WithValue(ctx, oauth2.HTTPClient, p.http)
		token, err := chosen.config.Exchange(ctx, code, chosen.exchangeOptions(attempt.Verifier, state)...)
		if err != nil {
			return exchangeFailure(err)
		}
		identity, err = p.fetchIdentity(ctx, chosen, token)
		return err
	})
	identity.Provider = attempt.Provider
	return identity, err
}

// exchangeFailure tells a refusal from an outage. Naver's refusals come with status 200.
func exchangeFailure(err error) error {
	if answer, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		cause := fmt.Errorf("token endpoint: %s %s", answer.Response.Status, answer.ErrorCode)
		if isOutage(answer.Response.StatusCode) || answer.ErrorCode == "server_error" {
			return cause
		}
		return refused(cause)
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return err
	}
	return refused(errors.New("token endpoint: no access token in the answer"))
}

func (p *Providers) fetchIdentity(ctx context.Context, chosen provider, token *oauth2.Token) (account.Identity, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, chosen.credentials.address(chosen.profileURL), http.NoBody)
	if err != nil {
		return account.Identity{}, err
	}
	token.SetAuthHeader(request)
	response, err := p.http.Do(request)
	if err != nil {
		return account.Identity{}, err
	}
	defer response.Body.Close()
	if isOutage(response.StatusCode) {
		return account.Identity{}, fmt.Errorf("profile endpoint: %s", response.Status)
	}
	identity, err := chosen.identity(json.NewDecoder(io.LimitReader(response.Body, maxAnswerBytes)), token)
	if err != nil || response.StatusCode != http.StatusOK || identity.Subject == "" {
		return account.Identity{}, refused(fmt.Errorf("profile endpoint: %s without a user id", response.Status))
	}
	return identity, nil
}

func isOutage(status int) bool {
	return status >= http.StatusInternalServerError || status == http.StatusTooManyRequests
}

func refused(cause error) error {
	return breaker.Answer(account.ErrSignInRefused.Because(cause))
}
