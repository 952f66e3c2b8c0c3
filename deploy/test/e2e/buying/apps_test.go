package buying

import (
	"errors"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/oauth2"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

// nativeApp knows only the service's address, and what the local stack lists for it.
type nativeApp struct {
	oauth2.Config
	browser  browser
	verifier string
}

func discover(t *testing.T, w *h.World, scopes ...string) nativeApp {
	server := h.Must(api.Get[mainapi.AuthorizationServer](t.Context(), w.Client, w.MainURL+"/.well-known/oauth-authorization-server"))(t)
	require.Equal(t, w.MainURL, server.Issuer)
	require.Equal(t, []string{"S256"}, server.CodeChallengeMethodsSupported)
	return nativeApp{browser: newBrowser(t, w).with("Accept-Language", "en"), verifier: oauth2.GenerateVerifier(), Config: oauth2.Config{
		ClientID: "sample-app", RedirectURL: "com.example.lastcall:/signed-in", Scopes: scopes,
		Endpoint: oauth2.Endpoint{AuthURL: server.AuthorizationEndpoint, TokenURL: server.TokenEndpoint},
	}}
}

const appState = "a state+with&signs"

func (a nativeApp) address(options ...oauth2.AuthCodeOption) string {
	return a.AuthCodeURL(appState, append([]oauth2.AuthCodeOption{oauth2.S256ChallengeOption(a.verifier)}, options...)...)
}

// button opens the sign-in page, and returns where the provider's button leads.
func (a nativeApp) button(provider string) string {
	page := a.browser.send(http.MethodGet, a.address(), nil)
	link := regexp.MustCompile(`(?i)href="([^"]*)">Continue with ` + provider).FindSubmatch(page.Body)
	require.NotNil(a.browser.t, link, "%s", page.Body)
	return a.Endpoint.AuthURL + html.UnescapeString(string(link[1]))
}

// receive follows an address that leads back to the app.
func (a nativeApp) receive(address string) url.Values {
	t, answer := a.browser.t, a.browser.send(http.MethodGet, address, nil)
	require.NoError(t, answer.Err(http.StatusFound))
	assert.Empty(t, cookiesOf(answer))
	target, query, _ := strings.Cut(answer.Header.Get("Location"), "?")
	result := h.Must(url.ParseQuery(query))(t)
	require.Equal(t, []string{a.RedirectURL, appState, a.browser.client.MainURL}, []string{target, result.Get("state"), result.Get("iss")})
	return result
}

func (a nativeApp) authorize(provider, name, decision string) url.Values {
	page := a.browser.send(http.MethodGet, a.button(provider), nil).Header.Get("Location")
	return a.receive(a.browser.decide(page, name, decision))
}

func (a nativeApp) newCode() string {
	return a.authorize("kakao", h.Stranger(api.Customer).Name, "allow").Get("code")
}

func (a nativeApp) exchange(code string) (*oauth2.Token, error) {
	return a.Exchange(a.browser.t.Context(), code, oauth2.VerifierOption(a.verifier))
}

func (a nativeApp) refresh(token string) (*oauth2.Token, error) {
	return a.TokenSource(a.browser.t.Context(), &oauth2.Token{RefreshToken: token}).Token()
}

func assertOAuthError(t *testing.T, code string, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	require.True(t, ok, "want %s, got %v", code, err)
	assert.Equal(t, []any{http.StatusBadRequest, code}, []any{refusal.Response.StatusCode, refusal.ErrorCode})
}

func TestAStockClientSignsInAsAnAppThroughEveryProvider(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread := w.OpenShop().Sell(h.Bread(len(providers)))
	for _, provider := range providers {
		app, person := discover(t, w), h.Stranger(api.Customer)
		person.Provider = provider
		assert.Equal(t, "access_denied", app.authorize(provider, person.Name, "deny").Get("error"))

		code := app.authorize(provider, person.Name, "allow").Get("code")
		first := h.Must(app.exchange(code))(t)
		token := h.Must(app.refresh(first.RefreshToken))(t)

		phone := w.As(token.AccessToken)
		me := h.Must(phone.Me(ctx))(t)
		assert.Equal(t, provider, me.Provider)
		assert.Equal(t, h.Must(w.CustomerAs(person).Me(ctx))(t).ID, me.ID, "the app and the page have one account")
		h.Must(phone.Checkout(ctx, h.Must(phone.PlaceOrder(ctx, bread.Shop.ID, bread.Times(1)))(t).ID))(t)
		assert.Equal(t, "sample-app", loginsOf(t, phone)[1].ClientID)
		for _, secret := range []string{code, app.verifier, token.RefreshToken} {
			assert.Empty(t, w.Logged(secret))
		}
		require.NoError(t, w.Logout(ctx, token.RefreshToken))
		assertOAuthError(t, "invalid_grant", h.ErrorOf(app.refresh(token.RefreshToken)))
	}

	till := discover(t, w, "seller")
	assert.Equal(t, "seller", h.Must(w.As(h.Must(till.exchange(till.newCode()))(t).AccessToken).Me(ctx))(t).Role)
}

func TestACodeWorksOnceAndOnlyForTheAppThatAskedForIt(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	app := discover(t, w)
	app.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	thief, elsewhere, unlisted := app, app, app
	thief.verifier, elsewhere.RedirectURL, unlisted.ClientID = oauth2.GenerateVerifier(), app.RedirectURL+"/", "other"

	for _, wrong := range []nativeApp{thief, elsewhere} {
		code := app.newCode()
		assertOAuthError(t, "invalid_grant", h.ErrorOf(wrong.exchange(code)))
		assertOAuthError(t, "invalid_grant", h.ErrorOf(app.exchange(code)))
	}
	code := app.newCode()
	assertOAuthError(t, "invalid_client", h.ErrorOf(unlisted.exchange(code)))
	assertOAuthError(t, "invalid_request", h.ErrorOf(app.Exchange(ctx, code)))
	assertOAuthError(t, "unsupported_grant_type", h.ErrorOf(app.PasswordCredentialsToken(ctx, "name", "password")))
	phone := w.As(h.Must(app.exchange(code))(t).AccessToken)
	h.Must(phone.Me(ctx))(t)

	assertOAuthError(t, "invalid_grant", h.ErrorOf(app.exchange(code)))
	h.Refused(t, h.ErrorOf(phone.Me(ctx)), http.StatusUnauthorized, "unauthenticated")

	pages := h.Must(w.SignIn(ctx, h.Stranger(api.Customer)))(t)
	assertOAuthError(t, "invalid_grant", h.ErrorOf(app.refresh(pages.RefreshToken)))
	h.Must(w.Refresh(ctx, pages.RefreshToken))(t)
}

func TestABadRequestGoesBackOnlyToAListedAddress(t *testing.T) {
	app := discover(t, h.Shared(t))
	for _, wrong := range [][2]string{{"client_id", "other"}, {"redirect_uri", app.RedirectURL + "/"}, {"redirect_uri", ""}} {
		page := app.browser.send(http.MethodGet, app.address(oauth2.SetAuthURLParam(wrong[0], wrong[1])), nil)
		assert.Equal(t, http.StatusBadRequest, page.Status)
		assert.Empty(t, page.Header.Get("Location"))
		assert.Contains(t, string(page.Body), "This app cannot sign in here")
	}
	for wrong, want := range map[[2]string]string{
		{"code_challenge", ""}: "invalid_request", {"code_challenge_method", ""}: "invalid_request", {"code_challenge_method", "plain"}: "invalid_request",
		{"provider", "other"}: "invalid_request", {"response_type", "token"}: "unsupported_response_type", {"scope", "admin"}: "invalid_scope",
	} {
		assert.Equal(t, want, app.receive(app.address(oauth2.SetAuthURLParam(wrong[0], wrong[1]))).Get("error"), wrong)
	}
}

func TestNoAppGetsPastThePageWithoutATapInThatBrowser(t *testing.T) {
	w := h.Shared(t)
	app := discover(t, w)
	app.browser.send(http.MethodGet, app.browser.consent("kakao", "role=customer&return_to=/", "allow"), nil)

	for _, address := range []string{app.address(oauth2.SetAuthURLParam("provider", "kakao")), discover(t, w).button("kakao")} {
		page := app.browser.send(http.MethodGet, address, nil)
		require.NoError(t, page.Err(http.StatusOK))
		assert.Equal(t, 1, strings.Count(string(page.Body), "Continue with"))
	}
}

func TestPhonesAreToldWhichAppsMayOpenTheLink(t *testing.T) {
	w, fingerprint := h.Shared(t), strings.Repeat("AB:", 31)+"AB"
	link := w.MainURL + "/app/signed-in"
	read := func(address string) string {
		answer := h.Must(w.Send(t.Context(), http.MethodGet, address, nil))(t)
		require.NoError(t, answer.Err(http.StatusOK))
		return string(answer.Body)
	}

	assert.JSONEq(t, `{"applinks": {"details": [{"appIDs": ["SANDBOXTM1.com.example.lastcall"], "components": [{"/": "/app/signed-in"}]}]},
		"webcredentials": {"apps": ["SANDBOXTM1.com.example.lastcall"]}}`, read(w.MainURL+"/.well-known/apple-app-site-association"))
	assert.JSONEq(t, `[{"relation": ["delegate_permission/common.handle_all_urls"], "target": {"namespace": "android_app",
		"package_name": "com.example.lastcall", "sha256_cert_fingerprints": ["`+fingerprint+`"]}}]`, read(w.MainURL+"/.well-known/assetlinks.json"))
	assert.Contains(t, read(link+"?code=c&state=s"), `href="">앱 열기`)
}
