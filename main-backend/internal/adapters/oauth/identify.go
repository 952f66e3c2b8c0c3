package oauth

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
	"lastcall/platform/doctor"
)

func (p *Providers) Identify(ctx context.Context, attempt account.Attempt, state, code string) (account.Identity, error) {
	chosen, ok := p.byName[attempt.Provider]
	if !ok {
		return account.Identity{}, errUnknownProvider
	}
	identity, err := p.identify(ctx, chosen, attempt.Verifier, state, code)
	if err != nil { // The browser is sent back with a code, and so nothing else would log this.
		p.log.Log(ctx, levelOf(err), "a sign-in failed at the provider", "provider", chosen.name, "error", err)
	}
	identity.Provider = attempt.Provider
	return identity, err
}

func (p *Providers) identify(ctx context.Context, chosen provider, verifier, state, code string) (identity account.Identity, err error) {
	var token *oauth2.Token
	err = chosen.breaker.Do(ctx, func(ctx context.Context) (err error) {
		if token, err = p.exchange(ctx, chosen, verifier, state, code); err != nil || chosen.name == account.Apple {
			return err
		}
		identity, err = p.fetchIdentity(ctx, chosen, token)
		return err
	})
	if err == nil && chosen.name == account.Apple { // It has no profile to fetch.
		return p.readAppleIdentity(ctx, token, verifier)
	}
	return identity, err
}

func levelOf(err error) slog.Level {
	if errors.Is(err, account.ErrSignInRefused) {
		return slog.LevelInfo
	}
	return slog.LevelError
}

func (p *Providers) exchange(ctx context.Context, chosen provider, verifier, state, code string) (*oauth2.Token, error) {
	secret, err := p.clientSecret(chosen)
	if err != nil {
		return nil, err
	}
	chosen.config.ClientSecret = secret
	token, err := chosen.config.Exchange(context.WithValue(ctx, oauth2.HTTPClient, p.http), code, chosen.exchangeOptions(verifier, state)...)
	if err != nil {
		return nil, exchangeFailure(chosen, err)
	}
	return token, nil
}

// probe trades a code that cannot exist. Only a client with the right secret is told so.
func (p *Providers) probe(ctx context.Context, chosen provider) error {
	_, err := p.exchange(ctx, chosen, rand.Text()+rand.Text(), rand.Text(), rand.Text())
	if errors.Is(err, account.ErrSignInRefused) {
		return nil
	}
	return err
}

// Examine tries each provider's credentials, for the doctor.
func (p *Providers) Examine(ctx context.Context) error {
	findings := []error{doctor.FailIf(len(p.byName) == 0, "set an OAUTH_*_CLIENT_ID: nobody can sign in")}
	for _, name := range p.Offered() {
		chosen := p.byName[name]
		findings = append(findings, doctor.Blame(chosen.settings()+"*", p.probe(ctx, chosen)),
			doctor.WarnIf(chosen.credentials.BaseURL != "", "unset %sBASE_URL: it names a stand-in", chosen.settings()))
	}
	noUser := account.Link{Provider: account.Kakao, Subject: "0"}
	findings = append(findings, doctor.FailIf(errors.Is(p.Unlink(ctx, noUser), errUnlinkUnauthorized), "Kakao refuses OAUTH_KAKAO_ADMIN_KEY"))
	return errors.Join(findings...)
}

func (p provider) settings() string { return "OAUTH_" + strings.ToUpper(string(p.name)) + "_" }

func (p provider) secretSettings() string {
	if p.name == account.Apple {
		return "OAUTH_APPLE_TEAM_ID, _KEY_ID or _PRIVATE_KEY"
	}
	return p.settings() + "CLIENT_SECRET"
}

// exchangeFailure tells the person's refusal from an outage, and from Lastcall's own wrong credentials. Naver's refusals come with status 200.
func exchangeFailure(chosen provider, err error) error {
	if answer, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		cause := fmt.Errorf("token endpoint: %s %s", answer.Response.Status, answer.ErrorCode)
		if answer.ErrorCode == "invalid_client" || answer.ErrorCode == "unauthorized_client" || answer.Response.StatusCode == http.StatusUnauthorized {
			return fmt.Errorf("the provider refuses %sCLIENT_ID or %s: %w", chosen.settings(), chosen.secretSettings(), cause)
		}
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

func refused(cause error) error {
	return breaker.Answer(account.ErrSignInRefused.Because(cause))
}
