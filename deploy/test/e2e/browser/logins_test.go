//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"golang.org/x/oauth2"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestPeopleSignInWithAppleAndSignAnotherDeviceOut(t *testing.T) {
	w := h.Shared(t)
	for role, page := range map[api.Role]string{api.Customer: "/", api.Seller: "/seller"} {
		person := h.Stranger(role)
		person.Provider = "apple"
		other := w.As(h.Must(w.SignIn(t.Context(), person))(t).AccessToken)
		b := openTab(t, phone, w.MainURL+page+"#/account")
		b.click("Continue with Apple")
		b.fill("Or any other name", person.Name)
		b.click("Continue to Lastcall")
		b.seesNo("Continue to Lastcall")
		b.sees("Signed in with Apple", "Signed-in devices", "This device", "Android", "Unknown device")

		b.click("Disconnect: Unknown device")
		b.sees("Sign out Unknown device?")
		b.click("Disconnect")

		b.seesNo("Unknown device")
		h.Refused(t, h.ErrorOf(other.Me(t.Context())), http.StatusUnauthorized, "unauthenticated")
	}
}

func TestInsideKakaoTalkACustomerIsToldThatGoogleNeedsAnotherBrowser(t *testing.T) {
	w, inside := h.Shared(t), phone
	inside.userAgent += " KAKAOTALK/11.0"
	b := openTab(t, inside, w.MainURL+"/#/account")
	b.sees("does not work inside KakaoTalk", "Open in another browser")

	b.screen = phone
	b = b.beside(w.MainURL + "/#/account")
	b.sees("Continue with Google")
	b.seesNo("KakaoTalk")
}

func TestAnAppsSignInPageLeadsToTheProviderInBothLanguages(t *testing.T) {
	w := h.Shared(t)
	app := oauth2.Config{ClientID: "sample-app", RedirectURL: "com.example.lastcall:/signed-in", Endpoint: oauth2.Endpoint{AuthURL: w.Main("/oauth/authorize")}}
	address := app.AuthCodeURL("state", oauth2.S256ChallengeOption(oauth2.GenerateVerifier()))
	b := openTab(t, phone, address+"&ui_locales=ko")
	b.sees("앱에 로그인", "Apple로 계속하기")

	b.do(chromedp.Navigate(address))
	b.click("Continue with Naver")

	b.fill("Or any other name", "customer-1")
	assert.Contains(t, b.text("h1"), "naver")
}
