//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func lastMailTo(t *testing.T, w *h.World, address string) (text string) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		mails := h.Must(api.Get[api.Page[struct{ Text string }]](t.Context(), w.Client, w.Sandbox("/mail?to=%s", url.QueryEscape(address))))(c).Items
		require.NotEmpty(c, mails)
		text = mails[0].Text
	})
	return text
}

func TestACustomerChangesTheAddressDeletesTheAccountAndComesBack(t *testing.T) {
	w, person := h.Shared(t), h.Stranger(api.Customer)
	customer, address := w.CustomerAs(person), strings.ToLower(rand.Text())+"@example.com"
	order := customer.Buy(w.OpenShop().Sell(h.Bread(1)), 1)
	b := openTab(t, phone, w.MainURL+"/#/account")
	b.signInAs(person.Name)

	b.click("Change the e-mail address")
	b.fill("New address", address)
	b.click("Send the link")
	b.sees("Open the link that we sent to "+address, "help@example.com")
	link := regexp.MustCompile(`http://\S+`).FindString(lastMailTo(t, w, address))
	b.do(chromedp.Navigate(link))
	b.sees("Your address is confirmed.")
	assert.Equal(t, address, h.Must(customer.Me(b.ctx))(t).Email)
	b.do(chromedp.Navigate(w.Main("/email-confirmation?token=made-up")))
	b.sees("This link has been used or has expired.")

	b.click("Close", "Account", "Delete my account")
	b.sees("erased after 7 days")
	b.expectRefusal(http.StatusConflict, "/withdrawal")
	b.click("Delete my account")
	b.sees("Pick it up or cancel it first.")
	h.Must(customer.CancelOrder(b.ctx, order.ID))(t)
	customer.AwaitFullRefund(order)
	b.click("Delete my account")
	b.sees("Your account is deleted", "Signing in before then restores the account.")
	h.Refused(t, h.ErrorOf(customer.Me(b.ctx)), http.StatusUnauthorized, "account_withdrawn")

	b.click("Close", "Sign in")
	b.signInAs(person.Name)
	b.sees("Your account is restored")
	b.click("Close", "Orders")
	b.sees(order.Number)

	b.do(chromedp.Navigate(w.Main("/auth/google/callback?code=used&state=used")))
	b.sees("That sign-in link has been used or has expired.", "Good food")
}

func TestANoticeLeadsToItsSubjectAndIsMarkedUntilItIsRead(t *testing.T) {
	w := h.Shared(t)
	p := holdThree(t, w, w.OpenShop().Sell(h.Bread(3)))
	b := p.page
	b.click("Stores")
	b.aim("Notices")

	p.order = p.customer.PayFor(p.order)
	b.aim("Notices, some unread")
	b.click("Payment received: Mangwon Bakery")
	b.sees("Waiting for the store", "Order "+p.order.Number)
	b.click("Notices")
	b.seesNo("New")

	h.Must(p.shop.Accept(b.ctx, p.shop.ID, p.order.ID))(t)
	b.sees("New")
	b.aim("Notices, some unread")
	b.click("Mark all as read")
	b.seesNo("New")
	b.aim("Notices")
}

func TestATabThatIsLeftOpenGivesNothingToTheNextAccount(t *testing.T) {
	w, first, second := h.Shared(t), h.Stranger(api.Customer), h.Stranger(api.Customer)
	shop, next := w.OpenShop(), w.CustomerAs(second)
	shop.Sell(h.Bread(5))
	b := openTab(t, phone, w.MainURL+"/#/account")
	b.signInAs(first.Name)
	fillBasketAndProfile := func() {
		b.visit("/stores/" + shop.ID)
		b.click("One more: Bread bag", "Account")
		b.fill("Phone", "010-1234-5678")
	}
	hasNoBasket := func() {
		b.visit("/stores/" + shop.ID)
		b.sees("Bread bag")
		b.seesNo("Order for")
	}

	fillBasketAndProfile()
	other := b.beside(w.MainURL + "/#/account")
	other.click("Sign out")
	h.Must(chromedp.Call(b.ctx, page.BringToFront, struct{}{}))(t)
	b.sees("Continue with Google")
	hasNoBasket()

	// A tab that the phone had put to sleep hears nothing of the change.
	b.click("Sign in")
	b.signInAs(first.Name)
	fillBasketAndProfile()
	h.Must(chromedp.Call(b.ctx, network.SetCookie, network.SetCookieParams{
		Name: "lastcall_access", Value: h.Must(w.SignIn(b.ctx, second))(t).AccessToken, URL: w.MainURL,
	}))(t)
	b.expectRefusal(http.StatusConflict, "/me/")
	b.click("Save")
	b.sees(h.Must(next.Me(b.ctx))(t).Email)
	assert.Empty(t, b.value("Phone"))
	assert.Empty(t, h.Must(api.Get[profile](b.ctx, next.Client, w.Main("/me/profile")))(t).Phone)
	hasNoBasket()
}

func TestASecondBrowserTakesTheAccountsLanguage(t *testing.T) {
	w, person := h.Shared(t), h.Stranger(api.Customer)
	first := openTab(t, phone, w.MainURL+"/#/orders")
	first.signInAs(person.Name)
	first.click("한국어")
	first.sees("주문 내역")

	second := openTab(t, phone, w.MainURL+"/#/orders")
	second.signInAs(person.Name)

	second.sees("주문 내역")
	assert.Equal(t, "ko", h.Must(w.CustomerAs(person).Me(t.Context()))(t).Language)
}

func TestASellerRemovesADraftAndThenTheAccount(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	w.Forget(shop)
	b := openAsOwnerOn(t, phone, shop)

	b.click("Store", "Pause orders", "Remove the store")
	b.sees("Mangwon Bakery is removed for good")
	b.click("Remove")
	b.sees("Set up your store")
	assert.Empty(t, h.Must(api.All[api.Store](ctx, shop.Client, shop.Main("/seller/stores")))(t))

	b.click("Account", "Delete my account")
	b.sees("All your stores close now", "now waiting: 0, for ₩0")
	b.click("Delete my account")
	b.sees("Your account is deleted")
	h.Refused(t, h.ErrorOf(shop.Me(ctx)), http.StatusUnauthorized, "account_withdrawn")
}
