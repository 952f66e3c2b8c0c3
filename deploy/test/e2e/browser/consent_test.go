//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func (b *tab) agreeToAll() {
	b.t.Helper()
	b.click("I agree to the terms of service", "I agree to the use of my data as the privacy notice describes", "I am 14 or older", "Agree and go on")
	b.sees("Your consent is recorded.")
}

func TestConsentIsAskedForOnceAnOperatorHasPublishedTerms(t *testing.T) {
	w, person := h.Isolated(t), h.Stranger(api.Customer)
	w.Spoil() // Nothing takes terms back.
	shop, customer := w.OpenShop(), w.CustomerAs(person)
	shop.Sell(h.Bread(3))

	admin := openTab(t, phone, w.Sandbox("/operator"))
	admin.click("Terms", "Write new terms")
	admin.fill("In Korean", "제1조 <b>목적</b>", "In English", "Article 1 <b>Purpose</b>")
	admin.click("I know that this cannot be changed, and asks everyone again", "Publish")
	admin.sees("Version 1, since")
	h.Must(w.Operator.PublishDocument(t.Context(), "privacy", "처리방침", ""))(t)
	admin.do(chromedp.Navigate(w.MainURL + "/terms"))
	admin.sees("Article 1 <b>Purpose</b>", "Version 1, published on")

	admin.do(chromedp.Navigate(w.MainURL + "/seller"))
	admin.sees("Terms of service", "Privacy notice")
	admin.signInAs(shop.Owner().Name)
	admin.agreeToAll()
	assert.Empty(t, h.Must(shop.Consents(t.Context()))(t).Due)

	b := openTab(t, phone, w.MainURL+"/#/account")
	b.signInAs(person.Name)
	b.sees("Before you go on")
	b.click("Close")
	b.sees("Your consent is needed")
	b.visit("/stores/" + shop.ID)
	b.expectRefusal(http.StatusForbidden, "/orders")
	b.click("One more: Bread bag", "Order for ₩6,930")
	b.agreeToAll()
	b.click("Order for ₩6,930")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Len(c, h.Must(api.All[api.Order](b.ctx, customer.Client, w.Main("/orders")))(c), 1)
	})
	b.visit("/account")
	b.sees("Terms of service, version 1", "Privacy notice, version 1", "I am 14 or older")
	assert.Contains(t, b.download("Download my data"), h.Must(customer.Me(b.ctx))(t).Email)
}
