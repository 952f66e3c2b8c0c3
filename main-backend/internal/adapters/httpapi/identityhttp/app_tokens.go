package identityhttp

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
)

var errGrantType = fault.New(fault.KindMalformed, "unsupported_grant_type", "grant_type must be authorization_code or refresh_token")

// AppTokens is the answer of RFC 6749: tokens, or with status 400 an error.
type AppTokens struct {
	AccessToken      string `json:"access_token,omitempty"`
	RefreshToken     string `json:"refresh_token,omitempty"`
	TokenType        string `json:"token_type,omitempty" enum:"Bearer"`
	ExpiresIn        int    `json:"expires_in,omitempty" doc:"Seconds for which the access token lasts"`
	Restored         bool   `json:"restored,omitempty" doc:"This sign-in has undone a withdrawal"`
	Error            string `json:"error,omitempty" enum:"invalid_request,invalid_client,invalid_grant,unsupported_grant_type"`
	ErrorDescription string `json:"error_description,omitempty"`
}

type appTokensInput struct {
	httpapi.Form
	Authorization string `header:"Authorization" hidden:"true"`
}

// fields also takes the client_id from Basic authentication, where many libraries put it by default.
func (in *appTokensInput) fields() url.Values {
	form, request := in.Values(), http.Request{Header: http.Header{"Authorization": {in.Authorization}}}
	if clientID, _, ok := request.BasicAuth(); ok && !form.Has("client_id") {
		form.Set("client_id", clientID)
	}
	return form
}

type appTokensOutput struct {
	Status int
	Body   AppTokens
}

func (r *Routes) grantAppTokens(ctx context.Context, in *appTokensInput) (*appTokensOutput, error) {
	tokens, err := r.grant(ctx, in.fields())
	if fault.KindOf(err) == fault.KindUnauthenticated { // The login has ended, or its account has withdrawn.
		err = account.ErrBadGrant
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Kind == fault.KindMalformed {
		return &appTokensOutput{Status: http.StatusBadRequest, Body: AppTokens{Error: refusal.Code, ErrorDescription: refusal.Message}}, nil
	}
	return &appTokensOutput{Status: http.StatusOK, Body: AppTokens{
		AccessToken: tokens.Access, RefreshToken: string(tokens.Refresh), TokenType: "Bearer",
		ExpiresIn: int(tokens.Lifetimes.Access.Seconds()), Restored: tokens.Restored,
	}}, err
}

func (r *Routes) grant(ctx context.Context, form url.Values) (identity.Tokens, error) {
	if err := needOnce(form, "grant_type", "client_id"); err != nil {
		return identity.Tokens{}, err
	}
	switch form.Get("grant_type") {
	case "authorization_code":
		if err := needOnce(form, "code", "code_verifier", "redirect_uri"); err != nil {
			return identity.Tokens{}, err
		}
		app := account.App{ClientID: form.Get("client_id"), RedirectURI: form.Get("redirect_uri")}
		return r.Apps.Exchange(ctx, httpapi.Actor(ctx), app, form.Get("code"), form.Get("code_verifier"))
	case "refresh_token":
		if err := needOnce(form, "refresh_token"); err != nil {
			return identity.Tokens{}, err
		}
		return r.Apps.Refresh(ctx, httpapi.Actor(ctx), form.Get("client_id"), account.RefreshToken(form.Get("refresh_token")))
	}
	return identity.Tokens{}, errGrantType
}

func needOnce(form url.Values, names ...string) error {
	for _, name := range names {
		if len(form[name]) != 1 || form.Get(name) == "" {
			return account.BadAppRequest(name + " is required, once")
		}
	}
	return nil
}
