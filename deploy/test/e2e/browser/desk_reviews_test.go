//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestTheDeskApprovesOrRejectsOnlyTheStoreThatItHasSeen(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"STORE_REVIEW": "true"})
	seller, details := w.Seller(), w.StoreDetails()
	details.Name, details.Registration = "Famous Chain", api.SampleRegistration
	details.Registration.Number = "120-81-47521"
	id := h.Must(seller.CreateStore(ctx, details))(t).ID
	require.NoError(t, seller.SetPaymentInfo(ctx, id, h.Must(w.NewMerchant(ctx))(t)))
	h.Must(seller.Publish(ctx, id))(t)
	rename := func(to string) {
		details.Name = to
		require.NoError(t, seller.Do(ctx, http.MethodPut, w.Main("/seller/stores/%s", id), details, http.StatusOK))
	}
	review := func() mainapi.StoreReview {
		return h.Must(api.Get[api.Store](ctx, seller, w.Main("/seller/stores/%s", id)))(t).Review
	}
	b := openDesk(t, w.World, phone, "support")

	b.click("Reviews")
	b.sees("Famous Chain", "120-81-47521", "A new store asks to be published.")
	b.click("Reject")
	b.fill("Reason", "Not that chain")
	b.sees("The seller sees this.")
	b.click("Reject")
	b.sees("No store waits for a review")
	assert.Equal(t, [2]string{"rejected", "Not that chain"}, [2]string{review().Status, review().Reason})

	rename("Own Bakery")
	h.Must(seller.Publish(ctx, id))(t)
	b.click("Approve")
	b.sees("Customers will see the store with these details.")
	rename("Unseen Bakery")
	b.expectRefusal(http.StatusPreconditionFailed, "/approve")
	b.click("Approve")
	b.sees("The seller has changed the store meanwhile", "Unseen Bakery")
	assert.Equal(t, "pending", review().Status)
	b.click("Back", "Approve", "Approve")
	b.sees("The store is approved.")
	assert.Equal(t, "Unseen Bakery", h.Must(w.Store(ctx, id))(t).Name)

	rename(markup)
	b.sees(markup, "On show now: Unseen Bakery", "The seller has changed the name or the registration.")
	b.click("Reject")
	b.fill("Reason", "That is no name")
	rename("Third Bakery")
	b.expectRefusal(http.StatusPreconditionFailed, "/reject")
	b.click("Reject")
	b.sees("The seller has changed the store meanwhile")
	assert.Equal(t, "pending", review().Status)

	b.isAsked("", true, func() { b.click("Back") })
	b.searchFor("1208147521")
	b.click("Unseen Bakery")
	b.sees("In review")
	b.click("Reviews", "Approve", "Approve")
	b.sees("No store waits for a review")
	assert.Equal(t, "Third Bakery", h.Must(w.Store(ctx, id))(t).Name)
}
