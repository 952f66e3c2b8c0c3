package identityhttp

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/convert"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

func (r *Routes) signInRoutes(g web.Group) {
	web.Custom(g, web.Route{ID: "startSignIn", Pattern: "GET /auth/{provider}/login", Status: http.StatusFound,
		Summary: "Send the browser to a provider"}, r.startSignIn)
	web.Custom(g, web.Route{ID: "finishSignIn", Pattern: "GET /auth/{provider}/callback",
		Summary: "Take the browser back from the provider"}, r.finishSignIn)
	web.Custom(g, web.Route{ID: "receiveAppleForm", Pattern: "POST /auth/apple/callback", Status: http.StatusSeeOther,
		Summary: "Take the form that Apple has the browser post, and send the browser on to the callback"}, r.receiveAppleForm)
	web.Custom(g, web.Route{ID: "refreshTokens", Pattern: "POST /auth/refresh",
		Summary: "Trade a refresh token for new tokens"}, r.refreshTokens)
	web.Custom(g, web.Route{ID: "logOut", Pattern: "POST /auth/logout", Summary: "End a login"}, r.logOut)
}

// Tokens are a login's credentials. A browser gets cookies in their place.
type Tokens struct {
	AccessToken  string `json:"access_token,omitempty"`
	RefreshToken string `json:"refresh_token,omitempty" doc:"Works once. For a short time, a repeat gets the same new one"`
	TokenType    string `json:"token_type,omitempty" enum:"Bearer"`
	ExpiresIn    int    `json:"expires_in" doc:"Seconds for which the access token lasts"`
	Restored     bool   `json:"restored,omitempty" doc:"This sign-in has undone a withdrawal"`
}

type tokensOutput struct {
	Status   int
	Location string        `header:"Location"`
	Cookies  []http.Cookie `header:"Set-Cookie"`
	Body     Tokens
}

func (r *Routes) presentTokens(tokens identity.Tokens, asCookies bool) *tokensOutput {
	out := &tokensOutput{Status: http.StatusOK, Body: Tokens{ExpiresIn: int(tokens.Lifetimes.Access.Seconds()), Restored: tokens.Restored}}
	if asCookies {
		out.Cookies = r.Browsers.tokenCookies(tokens)
	} else {
		out.Body.AccessToken, out.Body.RefreshToken, out.Body.TokenType = tokens.Access, string(tokens.Refresh), "Bearer"
	}
	return out
}

// ProviderPath is embedded by the inputs of the sign-in routes.
type ProviderPath struct {
	Provider account.Provider `path:"provider" enum:"google,kakao,naver,apple"`
}

type startSignInInput struct {
	ProviderPath
	Role     account.Role `query:"role" required:"true" enum:"customer,seller"`
	ReturnTo string       `query:"return_to" maxLength:"2000" doc:"If given, the callback sets cookies and redirects here"`
}

type redirectOutput struct {
	Location string      `header:"Location"`
	Cookie   http.Cookie `header:"Set-Cookie"`
}

func (r *Routes) startSignIn(ctx context.Context, in *startSignInInput) (*redirectOutput, error) {
	if err := r.Browsers.checkReturnTo(in.ReturnTo); err != nil {
		return nil, err
	}
	location, state, err := r.SignIn.Begin(ctx, httpapi.Actor(ctx), in.Provider, in.Role, in.ReturnTo)
	return &redirectOutput{Location: location, Cookie: r.Browsers.cookie(stateCookie, state, authPath, identity.AttemptLifetime)}, err
}

type finishSignInInput struct {
	ProviderPath
	Navigation
	Code         string `query:"code" maxLength:"2000"`
	State        string `query:"state" maxLength:"200"`
	Error        string `query:"error" maxLength:"200"`
	BrowserState string `cookie:"lastcall_sign_in"`
	UserAgent    string `header:"User-Agent" hidden:"true"`
}

func (r *Routes) finishSignIn(ctx context.Context, in *finishSignInInput) (*tokensOutput, error) {
	outcome, to, err := r.SignIn.Complete(ctx, httpapi.Actor(ctx), identity.Callback{
		Provider: in.Provider, Code: in.Code, State: in.State, BrowserState: in.BrowserState, Refused: in.Error != "", Device: account.DeviceOf(in.UserAgent),
	})
	if to.App != nil {
		return &tokensOutput{Status: http.StatusFound, Location: r.backToApp(ctx, *to.App, outcome.AppCode, err)}, nil
	}
	tokens, returnTo := outcome.Tokens, to.ReturnTo
	if refusal, ok := errors.AsType[*fault.Error](err); ok && (returnTo != "" || r.Browsers.showsPage(in.Navigation)) {
		return &tokensOutput{Status: http.StatusFound, Location: withNews(cmp.Or(returnTo, "/"), "sign_in_error", refusal.Code)}, nil
	}
	out := r.presentTokens(tokens, returnTo != "")
	if returnTo != "" {
		out.Status, out.Location = http.StatusFound, returnTo
		if tokens.Restored {
			out.Location = withNews(returnTo, "account", "restored")
		}
	}
	return out, err
}

// RefreshRequest is left out by browsers, whose token is in a cookie.
type RefreshRequest struct {
	RefreshToken account.RefreshToken `json:"refresh_token,omitempty" maxLength:"200"`
}

type refreshInput struct {
	Cookie account.RefreshToken `cookie:"lastcall_refresh"`
	CSRF   string               `header:"X-CSRF-Protection" doc:"Any value; needed with the cookie"`
	Body   *RefreshRequest
}

func (in *refreshInput) token() (token account.RefreshToken, fromCookie bool, err error) {
	switch sent := convert.OrZero(in.Body).RefreshToken; {
	case sent != "":
		return sent, false, nil
	case in.Cookie == "":
		return "", false, account.ErrBadRefreshToken
	case in.CSRF == "":
		return "", false, web.ErrCSRF
	}
	return in.Cookie, true, nil
}

func (r *Routes) refreshTokens(ctx context.Context, in *refreshInput) (*tokensOutput, error) {
	token, fromCookie, err := in.token()
	if err != nil {
		return nil, err
	}
	tokens, err := r.SignIn.Refresh(ctx, httpapi.Actor(ctx), token)
	return r.presentTokens(tokens, fromCookie), err
}

type logOutOutput struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
}

func (r *Routes) logOut(ctx context.Context, in *refreshInput) (*logOutOutput, error) {
	token, _, err := in.token()
	if err != nil {
		return nil, err
	}
	return &logOutOutput{Cookies: r.Browsers.tokenCookies(identity.Tokens{})}, r.SignIn.Logout(ctx, httpapi.Actor(ctx), token)
}
