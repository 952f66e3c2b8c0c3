//go:build browser

package browser

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func contactViewsOf(t *testing.T, w *h.World, customerID string) (count int) {
	t.Helper()
	for _, entry := range h.Must(api.All[struct{ Action string }](t.Context(), w.Operator, w.Ops("/actions")))(t) {
		if entry.Action == "view the contact details of "+customerID {
			count++
		}
	}
	return count
}

func TestTheDeskFindsACustomerSeesTheirContactOnAClickAndBlocksThem(t *testing.T) {
	w, ctx, nickname := h.Shared(t), t.Context(), strings.ToLower(rand.Text()[:8])
	bread, customer := w.OpenShop().Sell(h.Bread(3)), w.Customer()
	profile := map[string]string{"nickname": nickname, "phone": "010-9876-5432"}
	require.NoError(t, customer.Do(ctx, http.MethodPut, w.Main("/me/profile"), profile, http.StatusOK))
	order, customerID := customer.Buy(bread, 1), h.Must(customer.Me(ctx))(t).ID
	h.Must(customer.Complain(ctx, order.ID, "other", markup))(t)
	isBlocked := func() bool {
		return h.Must(api.Get[struct{ Blocked bool }](ctx, w.Operator, w.Ops("/accounts/%s", customerID)))(t).Blocked
	}
	b := openDesk(t, w, phone, "support")

	b.searchFor("nobody " + nickname)
	b.sees("Nothing matches that")
	b.searchFor(strings.ToLower(order.PickupCode))
	b.sees("Order " + order.Number)
	b.click("Order " + order.Number)
	b.sees("Complaint open", nickname)
	b.seesNo("9876-")
	b.searchFor(nickname)
	b.sees("***-5432")
	b.clickOnCard("***-5432", "")
	b.sees("Customer ID", "Order "+order.Number, "Another problem", markup)
	b.seesNo("9876-")
	assert.Zero(t, contactViewsOf(t, w, customerID))
	b.click("Show contact")
	b.sees("010-9876-5432", "The log records")
	assert.Equal(t, 1, contactViewsOf(t, w, customerID))

	lastDay := w.Time().AddDate(0, 1, 0).Format(time.DateOnly)
	b.click("Close", "Block")
	b.fill("Reason", "Abuse "+markup)
	b.pick("Last day (optional)", lastDay)
	b.sees("The customer cannot order.")
	b.click("Block")
	b.sees("Blocked", "Abuse "+markup, "Until ")
	assert.True(t, isBlocked())

	b.click("Lift the block", "Lift the block")
	b.sees("Lifted or replaced")
	assert.False(t, isBlocked())
}
