//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	h "lastcall/deploy/test/e2e/harness"
)

func TestTheDesksLogWordsEachActionAndLeadsToItsSubject(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context() // Another test's entries would push these off the first page.
	shop, name := openNamedShop(w.World)
	bread, customer := shop.Sell(h.Bread(2)), w.Customer()
	order, customerID := customer.Buy(bread, 1), h.Must(customer.Me(ctx))(t).ID
	complaint := h.Must(customer.Complain(ctx, order.ID, "quality", ""))(t)
	added := h.Must(w.Operator.AddOperator(ctx, "desk-"+rand.Text()[:8], "support"))(t)
	require.NoError(t, w.Operator.Do(ctx, http.MethodGet, w.Ops("/accounts/%s/contact", customerID), nil, http.StatusOK))
	type body = map[string]any
	account, grievance, store := "/accounts/"+customerID, "/complaints/"+complaint.ID, "/stores/"+shop.ID
	want := []string{"Add an operator: Carried out", "See a customer's contact details: Carried out"}
	for _, action := range []struct {
		path, entry string
		body        any
	}{
		{"/operators/" + added.ID + "/revoke", "Revoke an operator: Carried out", nil},
		{account + "/block", "Block a customer: Carried out", body{"reason": "Abuse"}},
		{account + "/unblock", "Lift a block: Carried out", nil},
		{"/orders/" + order.ID + "/refund", "Refund an order: Carried out", body{"amount": 1000}},
		{grievance + "/notes", "Add a note to a complaint: Carried out", body{"text": "Phoned"}},
		{grievance + "/close-day", "Close a day and refund everyone: Refused: day_not_closable", body{"reply": "Sorry"}},
		{grievance + "/decision", "Decide a complaint: Carried out", body{"outcome": "rejected", "reply": "No"}},
		{store + "/products/" + bread.ID + "/recall", "Recall a product: Carried out", body{"business_date": order.BusinessDate, "reason": "Mould"}},
		{store + "/approve", "Approve a store: Refused: store_not_in_review", nil},
		{store + "/reject", "Reject a store: Refused: store_not_in_review", body{"reason": "No"}},
		{store + "/suspend", "Suspend a store: Carried out", body{"reason": "Hygiene"}},
		{store + "/unsuspend", "Lift a suspension: Carried out", nil},
	} {
		h.Must(w.Operator.Send(ctx, http.MethodPost, w.Ops("%s", action.path), action.body))(t)
		want = append(want, action.entry)
	}
	b := openAsOperator(t, w, "Log")

	b.sees("Lift a suspension")
	assert.Equal(t, want, await[[]string](b, `(count) => [...document.querySelectorAll(".case")].slice(0, count).reverse().map(
		(card) => card.querySelector("strong").textContent + ": " + card.querySelector(".badge").textContent)`, strconv.Itoa(len(want))))
	for _, link := range [][3]string{
		{"See a customer's contact details", "Customer's page", "Lifted or replaced"},
		{"Decide a complaint", "Complaint", "Phoned"},
		{"Refund an order", "Order", "Order " + order.Number},
		{"Recall a product", "Store", name},
	} {
		b.clickOnCard(link[0], link[1])
		b.sees(link[2])
		b.click("Log")
		b.sees("payment-backend")
	}
}
