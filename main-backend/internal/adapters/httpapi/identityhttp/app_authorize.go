package identityhttp

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

const (
	authorizePath = "/api/v1/oauth/authorize"
	tokenPath     = "/api/v1/oauth/token"
	ticketCookie  = "lastcall_app_ticket"
)

func (r *Routes) appRoutes(g web.Group) {
	web.Custom(g, web.Route{ID: "authorizeApp", Pattern: "GET /oauth/authorize", Produces: htmlType,
		Summary: "Sign a person in to an app. Open this in the system's browser"}, r.authorizeApp)
	web.Custom(g, web.Route{ID: "grantAppTokens", Pattern: "POST /oauth/token",
		Summary: "Trade an app's code or refresh token for tokens"}, r.grantAppTokens)
}

// authorizeInput has no rules in its tags, since OAuth 2 has its own way to refuse.
type authorizeInput struct {
	Reader
	ResponseType    string           `query:"response_type" doc:"code"`
	ClientID        string           `query:"client_id"`
	RedirectURI     string           `query:"redirect_uri" doc:"Exactly as it is listed"`
	Scope           string           `query:"scope" doc:"customer, the default, or seller"`
	State           string           `query:"state" doc:"At most 1,024 bytes"`
	Challenge       string           `query:"code_challenge"`
	ChallengeMethod string           `query:"code_challenge_method" doc:"S256"`
	Provider        account.Provider `query:"provider" doc:"If given, the page offers only this one"`
	Ticket          string           `query:"ticket" hidden:"true"`
	BrowserTicket   string           `cookie:"lastcall_app_ticket" hidden:"true"`
}

func (in *authorizeInput) request() account.AppRequest {
	return account.AppRequest{
		App:          account.App{ClientID: in.ClientID, RedirectURI: in.RedirectURI},
		ResponseType: in.ResponseType, Scope: in.Scope, State: in.State, Challenge: in.Challenge, ChallengeMethod: in.ChallengeMethod,
	}
}

// wasTapped reports whether the person has come by a button of our page, whose ticket no app can know. A provider
// that remembers its consent asks nothing, so without the tap an app that poses as ours would get a code unseen.
func (in *authorizeInput) wasTapped() bool {
	return in.Provider != "" && in.Ticket != "" && subtle.ConstantTimeCompare([]byte(in.Ticket), []byte(in.BrowserTicket)) == 1
}

func (r *Routes) authorizeApp(ctx context.Context, in *authorizeInput) (*screenOutput, error) {
	actor, request := httpapi.Actor(ctx), in.request()
	err := r.Apps.Check(ctx, actor, request)
	if errors.Is(err, account.ErrUnknownApp) {
		words := in.words()
		return r.show(http.StatusBadRequest, screen{Words: words, Title: words.UnknownApp, Text: words.UnknownAppAdvice})
	}
	if err == nil && in.Provider != "" && !slices.Contains(r.Providers, in.Provider) {
		err = account.BadAppRequest("this provider is not offered")
	}
	if err == nil && !in.wasTapped() {
		return r.offerProviders(in)
	}
	var location, state string
	if err == nil {
		location, state, err = r.Apps.Begin(ctx, actor, request, in.Provider)
	}
	if err != nil {
		return &screenOutput{Status: http.StatusFound, Location: r.backToApp(ctx, request, "", err)}, nil
	}
	return &screenOutput{Status: http.StatusFound, Location: location, Cookies: []http.Cookie{
		r.Browsers.cookie(stateCookie, state, authPath, identity.AttemptLifetime), r.Browsers.cookie(ticketCookie, "", authorizePath, 0),
	}}, nil
}

func (r *Routes) offerProviders(in *authorizeInput) (*screenOutput, error) {
	words, ticket := in.words(), rand.Text()
	shown := screen{Words: words, Title: words.SignInAs[in.request().Role()], Text: words.OnlyFromTheApp}
	query := url.Values{
		"response_type": {in.ResponseType}, "client_id": {in.ClientID}, "redirect_uri": {in.RedirectURI}, "scope": {in.Scope}, "state": {in.State},
		"code_challenge": {in.Challenge}, "code_challenge_method": {in.ChallengeMethod}, "ui_locales": {string(words.Language)}, "ticket": {ticket},
	}
	for _, provider := range r.Providers {
		if in.Provider == "" || in.Provider == provider {
			query.Set("provider", string(provider))
			shown.Buttons = append(shown.Buttons, button{Look: string(provider), Label: words.ContinueWith[provider], Address: "?" + query.Encode()})
		}
	}
	out, err := r.show(http.StatusOK, shown)
	out.Cookies = []http.Cookie{r.Browsers.cookie(ticketCookie, ticket, authorizePath, identity.AttemptLifetime)}
	return out, err
}

// backToApp returns the app's address with the code, or with the failure as OAuth 2 names it.
func (r *Routes) backToApp(ctx context.Context, request account.AppRequest, code string, failure error) string {
	address := withNews(request.App.RedirectURI, "iss", string(r.Browsers.Server.PublicURL))
	if request.State != "" && len(request.State) <= account.MaxAppStateBytes {
		address = withNews(address, "state", request.State)
	}
	if failure == nil {
		return withNews(address, "code", code)
	}
	refusal, isRefusal := errors.AsType[*fault.Error](failure)
	switch {
	case !isRefusal:
		r.Log.ErrorContext(ctx, "an app's sign-in failed", "error", failure)
		return withNews(address, "error", "server_error")
	case refusal.Kind == fault.KindUnavailable:
		return withNews(address, "error", "temporarily_unavailable")
	case refusal.Kind == fault.KindMalformed && !errors.Is(refusal, account.ErrBadState):
		return withNews(withNews(address, "error", refusal.Code), "error_description", refusal.Message)
	}
	return withNews(address, "error", "access_denied")
}
