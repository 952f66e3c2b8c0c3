package buying

import (
	"html"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// browser keeps cookies, and leaves each redirect to the test.
type browser struct {
	t      *testing.T
	client api.Client
	jar    *cookiejar.Jar
}

func newBrowser(t *testing.T, w *h.World) browser {
	return browser{t: t, client: w.Client, jar: h.Must(cookiejar.New(nil))(t)}
}

func (b browser) with(name, value string) browser {
	b.client = b.client.With(name, value)
	return b
}

func (b browser) send(method, address string, body any) api.Exchange {
	b.t.Helper()
	location := h.Must(url.Parse(address))(b.t)
	var cookies []string
	for _, cookie := range b.jar.Cookies(location) {
		cookies = append(cookies, cookie.String())
	}
	answer := h.Must(b.client.With("Cookie", strings.Join(cookies, "; ")).Send(b.t.Context(), method, address, body))(b.t)
	b.jar.SetCookies(location, cookiesOf(answer))
	return answer
}

func cookiesOf(answer api.Exchange) []*http.Cookie {
	return (&http.Response{Header: answer.Header}).Cookies()
}

// consent starts a sign-in, answers the provider's page, and returns the callback that the browser is sent to.
func (b browser) consent(provider, query, decision string) string {
	b.t.Helper()
	login := b.send(http.MethodGet, b.client.Main("/auth/%s/login?%s", provider, query), nil)
	require.NoError(b.t, login.Err(http.StatusFound))
	return b.decide(login.Header.Get("Location"), h.Stranger(api.Customer).Name, decision)
}

const formType = "application/x-www-form-urlencoded"

var (
	formAction  = regexp.MustCompile(`action="([^"]*)"`)
	hiddenField = regexp.MustCompile(`name="([^"]*)" value="([^"]*)"`)
)

// decide answers a provider's page. Apple's has the browser post a form, which goes without cookies since it is for another site.
func (b browser) decide(page, name, decision string) (callback string) {
	b.t.Helper()
	require.NoError(b.t, b.send(http.MethodGet, page, nil).Err(http.StatusOK))
	form := url.Values{"name": {name}, "decision": {decision}}
	answer := b.with("Content-Type", formType).send(http.MethodPost, page, api.Raw(form.Encode()))
	if action := formAction.FindSubmatch(answer.Body); action != nil {
		form = url.Values{}
		for _, field := range hiddenField.FindAllStringSubmatch(string(answer.Body), -1) {
			form.Set(field[1], html.UnescapeString(field[2]))
		}
		answer = h.Must(b.client.With("Content-Type", formType).Send(b.t.Context(), http.MethodPost, string(action[1]), api.Raw(form.Encode())))(b.t)
		require.NoError(b.t, answer.Err(http.StatusSeeOther))
	} else {
		require.NoError(b.t, answer.Err(http.StatusFound))
	}
	return answer.Header.Get("Location")
}

func TestACallbackWorksOnceAndOnlyInTheBrowserThatBeganIt(t *testing.T) {
	w := h.Shared(t)
	for _, provider := range providers {
		own, other := newBrowser(t, w), newBrowser(t, w)
		callback := own.consent(provider, "role=customer", "allow")

		h.Refused(t, other.send(http.MethodGet, callback, nil).Err(http.StatusOK), http.StatusBadRequest, "invalid_state")
		signedIn := own.send(http.MethodGet, callback, nil)
		require.NoError(t, signedIn.Err(http.StatusOK))
		assert.Regexp(t, `"access_token":"[^"]`, string(signedIn.Body))
		h.Refused(t, own.send(http.MethodGet, callback, nil).Err(http.StatusOK), http.StatusBadRequest, "invalid_state")
	}
}

func TestNobodyIsSignedInWithoutTheProvidersWord(t *testing.T) {
	w := h.Shared(t)
	for _, provider := range providers {
		b := newBrowser(t, w)
		h.Refused(t, b.send(http.MethodGet, b.consent(provider, "role=customer", "deny"), nil).Err(http.StatusOK), http.StatusUnauthorized, "")

		// Naver refuses a wrong code with status 200.
		wrongCode := strings.Replace(b.consent(provider, "role=customer", "allow"), "code=", "code=X", 1)
		h.Refused(t, b.send(http.MethodGet, wrongCode, nil).Err(http.StatusOK), http.StatusUnauthorized, "sign_in_refused")
	}
}

func TestSignInRedirectsToNoOtherSite(t *testing.T) {
	w := h.Shared(t)
	for _, target := range []string{"https://example.com/", "//example.com", `/\example.com`, "javascript:alert(1)"} {
		address := w.Main("/auth/google/login?role=customer&return_to=%s", url.QueryEscape(target))
		assertNames(t, "return_to", h.Must(w.Send(t.Context(), http.MethodGet, address, nil))(t))
	}
}

func TestABrowserUsesCookiesAndItsWritesNeedTheCSRFHeader(t *testing.T) {
	w := h.Shared(t)
	bread, plain := w.OpenShop().Sell(h.Bread(5)), newBrowser(t, w)
	page := plain.with("X-CSRF-Protection", "1")

	signedIn := plain.send(http.MethodGet, plain.consent("kakao", "role=customer&return_to=/docs", "allow"), nil)
	require.NoError(t, signedIn.Err(http.StatusFound))
	assert.Equal(t, "/docs", signedIn.Header.Get("Location"))
	require.NotEmpty(t, cookiesOf(signedIn))
	for _, cookie := range cookiesOf(signedIn) {
		assert.True(t, cookie.HttpOnly, cookie.Name)
	}
	assert.NotContains(t, string(signedIn.Body), "access_token")
	require.NoError(t, plain.send(http.MethodGet, w.Main("/me"), nil).Err(http.StatusOK))

	write := func(address string, body any, want int) {
		h.Refused(t, plain.send(http.MethodPost, address, body).Err(want), http.StatusForbidden, "csrf_header_missing")
		require.NoError(t, page.send(http.MethodPost, address, body).Err(want))
	}
	write(w.Main("/auth/refresh"), nil, http.StatusOK)
	write(w.Main("/orders"), api.Basket{StoreID: bread.Shop.ID, Lines: []api.Line{bread.Times(1)}}, http.StatusCreated)
	orders := h.Must(bread.Shop.StoreOrders(t.Context(), bread.Shop.ID))(t)
	require.Len(t, orders, 1)
	write(w.Payment("/checkouts"), map[string]string{"order_id": orders[0].ID}, http.StatusOK)
	write(w.Main("/auth/logout"), nil, http.StatusNoContent)
	h.Refused(t, plain.send(http.MethodGet, w.Main("/me"), nil).Err(http.StatusOK), http.StatusUnauthorized, "")
}

func TestOnlyAllowedOriginsPassThePreflight(t *testing.T) {
	w := h.Shared(t)
	for origin, allowed := range map[string]string{w.MainURL: w.MainURL, "https://example.com": ""} {
		preflight := w.With("Origin", origin).With("Access-Control-Request-Method", http.MethodPost)
		answer := h.Must(preflight.Send(t.Context(), http.MethodOptions, w.Payment("/checkouts"), nil))(t)
		assert.Equal(t, allowed, answer.Header.Get("Access-Control-Allow-Origin"))
	}
}
