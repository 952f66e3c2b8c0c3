package marketplace

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack/api"
	h "lastcall/deploy/e2e/harness"
)

// consent begins a sign-in and agrees at the provider. It returns the browser and where it is sent back to.
func consent(t *testing.T, w *h.World, provider string) (browser api.Client, callback *url.URL) {
	t.Helper()
	login := h.Must(w.Send(t.Context(), http.MethodGet, w.Main("/auth/%s/login?role=customer", provider), nil))(t)
	cookie := h.Must(http.ParseSetCookie(login.Header.Get("Set-Cookie")))(t)
	form := w.With("Content-Type", "application/x-www-form-urlencoded")
	agreed := h.Must(form.Send(t.Context(), http.MethodPost, login.Header.Get("Location"), api.Raw("name="+unique())))(t)
	require.NoError(t, agreed.Err(http.StatusFound))
	return w.With("Cookie", cookie.Name+"="+cookie.Value), h.Must(url.Parse(agreed.Header.Get("Location")))(t)
}

func TestAKakaoUserWithoutAnAddressSignsInAndBuys(t *testing.T) {
	w := h.Shared(t)
	customer := w.CustomerAs(api.Person{Role: api.Customer, Name: unique(), Provider: "kakao", Email: new("")})

	assert.Empty(t, me(t, customer.Client).Email)
	customer.Buy(w.OpenShop().Sell(h.Bread(1)), 1)
	awaitNotices(t, customer.Client, "order_paid", 1)
}

func TestAnErrorThatNaverAnswersWith200RefusesTheSignIn(t *testing.T) {
	w := h.Shared(t)
	browser, callback := consent(t, w, "naver")
	query := callback.Query()
	query.Set("code", "one-that-naver-never-gave")
	callback.RawQuery = query.Encode()

	h.Refused(t, h.ErrorOf(api.Get[api.Tokens](t.Context(), browser, callback.String())), http.StatusUnauthorized, "sign_in_refused")
}

func TestOneAddressAtTwoProvidersMakesTwoAccounts(t *testing.T) {
	w, address := h.Shared(t), unique()+"@example.com"

	accounts := each([]string{"google", "kakao"}, func(provider string) account {
		return me(t, w.CustomerAs(api.Person{Role: api.Customer, Name: unique(), Provider: provider, Email: &address}).Client)
	})

	assert.Equal(t, []string{address, address}, []string{accounts[0].Email, accounts[1].Email})
	assert.NotEqual(t, accounts[0].ID, accounts[1].ID)
}

func TestAStateWorksOnce(t *testing.T) {
	w := h.Shared(t)
	for _, provider := range []string{"google", "kakao", "naver"} {
		browser, callback := consent(t, w, provider)

		assert.NotEmpty(t, h.Must(api.Get[api.Tokens](t.Context(), browser, callback.String()))(t).Access)

		h.Refused(t, h.ErrorOf(api.Get[api.Tokens](t.Context(), browser, callback.String())), http.StatusBadRequest, "invalid_state")
	}
}
