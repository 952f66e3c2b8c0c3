//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// openDesk signs in as a new operator with the role.
func openDesk(t *testing.T, w *h.World, s screen, role string) *tab {
	t.Helper()
	added := h.Must(w.Operator.AddOperator(t.Context(), role+"-"+rand.Text()[:8], role))(t)
	b := openTab(t, s, w.MainURL+"/operator#token="+added.Token)
	b.text("nav") // Until the page has started, a visit would replace the token in the address.
	return b
}

// openNamedShop returns a shop and its name, which tells it from those of other tests.
func openNamedShop(w *h.World) (*h.Shop, string) {
	name := "Store " + rand.Text()[:8]
	return w.OpenShop(func(s *api.Store) { s.Name = name }), name
}

// clickOnCard presses the card that has the text, if it is a link, or else its control with the name. Other tests' cards may come first.
func (b *tab) clickOnCard(text, name string) {
	b.t.Helper()
	await[bool](b, `(text, name) => {
		const card = [...document.querySelectorAll(".card")].find((one) => one.innerText.includes(text));
		if (!card) throw new Error("no card has " + text + " in:\n" + document.body.innerText);
		[card, ...card.querySelectorAll("a, button")].find((one) => one.matches("a, button") && one.innerText.startsWith(name)).click();
		return true;
	}`, text, name)
}

func (b *tab) searchFor(text string) {
	b.t.Helper()
	b.click("Find")
	b.sees("An order's number")
	b.fill("Order, customer or store", text)
	b.enter()
}

func TestTheDeskGetsAnOperatorWhoIsSentToTheSignInWhenRevoked(t *testing.T) {
	w, name := h.Shared(t), "desk-"+rand.Text()[:8]
	admin := openTab(t, phone, w.Sandbox("/operator"))

	admin.click("Operators", "Add an operator")
	admin.fill("Name", "On-Call")
	admin.expectRefusal(http.StatusConflict, "/operators")
	admin.click("Add an operator")
	admin.sees("Another operator has this name.")
	admin.fill("Name", name)
	admin.click("Add an operator")
	admin.sees("This token is shown only now.")
	token := admin.value("Operator's token")
	admin.click("Copy")
	assert.Equal(t, token, await[string](admin, `() => getSelection().toString()`))
	admin.click("Close")
	admin.sees(name)
	await[bool](admin, `(token) => { if (document.body.outerHTML.includes(token)) throw new Error("the token is still there"); return true; }`, token)
	whoAmI := func() (api.Operator, error) { return api.Get[api.Operator](t.Context(), w.As(token), w.Ops("/me")) }
	assert.Equal(t, api.Operator{Name: name, Role: "support"}, h.Must(whoAmI())(t))

	b := openTab(t, phone, w.MainURL+"/operator#token="+token)
	b.sees(name+" · Support", "These wait for an operator.")
	assert.Equal(t, "FindComplaintsReviewsStores", b.text("nav"))
	b.visit("/finance")
	b.sees("Your role cannot open this")

	admin.clickOnCard(name, "Revoke")
	admin.sees("This cannot be undone.")
	admin.click("Revoke")
	admin.sees("The token no longer works.")
	h.Refused(t, h.ErrorOf(whoAmI()), http.StatusUnauthorized, "")
	b.expectRefusal(http.StatusUnauthorized, "/api/ops/")
	b.click("Stores")
	b.sees("Your token no longer works.", "Operator's token")
}

func TestTheDeskSaysWhatToDoWhenANewOperatorsTokenIsLost(t *testing.T) {
	w, name := h.Shared(t), "desk-"+rand.Text()[:8]
	b := openDesk(t, w, desktop, "admin")

	b.click("Operators", "Add an operator")
	b.fill("Name", name)
	b.pick("Role", "Finance")
	b.loseNextAnswer("/operators")
	b.click("Add an operator")
	b.sees("The server cannot be reached.")
	b.click("Add an operator")

	b.sees("Revoke them, and add them again.")
	var roles []string
	for _, operator := range h.Must(api.All[api.Operator](t.Context(), w.Operator, w.Ops("/operators")))(t) {
		if operator.Name == name {
			roles = append(roles, operator.Role)
		}
	}
	assert.Equal(t, []string{"finance"}, roles)
}

// A call that the role may not make would be an error in the console.
func TestTheDeskShowsFinanceOnlyWhatItMayUse(t *testing.T) {
	w := h.Shared(t)
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	b := openDesk(t, w, desktop, "finance")

	b.sees("Owed")
	assert.Equal(t, "FindStoresRefundsChargesFinanceCommissionAudit", b.text("nav"))
	for _, view := range []string{"/charges", "/commission", "/audit", "/finance/bills", "/stores/" + shop.ID, "/orders?q=" + order.ID} {
		b.visit(view)
		b.seesNo("This could not be loaded")
		b.seesNo("complaints")
	}
	b.click("Customer's page")
	b.sees("Show contact", "Customer ID", "Order "+order.Number)
	b.seesNo("Block")
	b.click("Finance")
	assert.Equal(t, "PayoutsBillsMonth", b.text(".heading .segments"))
	b.visit("/stores?q=" + shop.ID)
	assert.Equal(t, "BooksSet its commission", b.text(".case > .row"))
	b.visit("/complaints")
	b.sees("Your role cannot open this")
}

func TestTheDeskFitsAPhoneInKorean(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, name := openNamedShop(w)
	customer := w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(2)), 2)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	h.Must(customer.Rate(ctx, order.ID, 1, "stale"))(t)
	complaint := h.Must(customer.Complain(ctx, order.ID, "missing", "빵이 하나만 들어 있었어요"))(t)
	b := openDesk(t, w, phone, "admin")
	b.click("한국어")
	b.sees("관리자")

	for _, step := range []struct{ view, button, text string }{
		{"/search?q=" + order.Number, "", name},
		{"/complaints?queue=open", "", "가게는 하루 안에 답변해야 해요."},
		{"/complaints/" + complaint.ID, "결정하기", "고객에게 보내는 답변"},
		{"/orders?q=" + order.ID, "환불", "환불 부담"},
		{"/customers/" + h.Must(customer.Me(ctx))(t).ID, "차단", "마지막 날"},
		{"/stores?q=" + shop.ID, "상품 리콜", "되돌릴 수 없어요."},
		{"/stores/" + shop.ID + "/quality", "", "빠진 상품이 있음"},
		{"/stores/worst", "", "평점이 낮은 가게"},
		{"/reviews", "", "국세청"},
		{"/operators", "해지", "두 서비스 모두에서"},
	} {
		b.visit(step.view)
		if step.button != "" {
			b.clickOnCard(step.button, step.button) // The menu has a link with the same name as Refund.
		}
		b.sees(step.text)
	}
}
