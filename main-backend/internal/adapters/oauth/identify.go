package oauth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"golang.org/x/oauth2"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/breaker"
)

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

func refused(cause error) error {
	return breaker.Answer(account.ErrSignInRefused.Because(cause))
}
