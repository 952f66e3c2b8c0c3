//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// openAsOwnerOfADraft gives the shop's seller another store that can take payments, and shows its settings.
func openAsOwnerOfADraft(t *testing.T, w *h.World, shop *h.Shop) (b *tab, storeID string) {
	t.Helper()
	details := w.StoreDetails()
	details.Name = "Second Bakery"
	storeID = h.Must(shop.CreateStore(t.Context(), details))(t).ID
	require.NoError(t, shop.SetPaymentInfo(t.Context(), storeID, shop.Merchant))
	b = openAsOwnerOn(t, phone, shop)
	b.pick("Switch store", details.Name)
	b.sees("Not published")
	b.click("Store")
	return b, storeID
}

func TestACustomerSeesWhoSellsAndIsToldOfABlock(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Customer)
	shop, customer := w.OpenShop(func(s *api.Store) {
		s.Registration = api.SampleRegistration
		s.Registration.MailOrderNumber = markup
	}), w.CustomerAs(person)
	bread, id := shop.Sell(h.Bread(3)), h.Must(customer.Me(ctx))(t).ID
	operate := func(verb string, body any) {
		require.NoError(t, w.Operator.Do(ctx, http.MethodPost, w.Ops("/accounts/%s/%s", id, verb), body, http.StatusOK))
	}
	b := openTab(t, phone, w.MainURL+"/#/account")
	b.signInAs(person.Name)
	b.sees("Profile")

	b.visit("/stores/" + shop.ID)
	b.sees("Sold by 망원제과.", "Lastcall is an intermediary, and no party to the sale.")
	b.figure("Representative", api.SampleRegistration.Representative)
	b.figure("Registration number", api.SampleRegistration.Number)
	b.figure("Mail-order number", markup)

	operate("block", map[string]string{"reason": "Threats"})
	b.expectRefusal(http.StatusForbidden, "/orders")
	b.click("One more: Bread bag", "Order for ₩6,930")
	b.sees("Lastcall has blocked this account from ordering.", "You can still pick up")
	assert.Zero(t, bread.Units().Held)
	operate("block", map[string]string{"reason": "Threats", "until": "2099-06-15T12:00:00Z"})
	b.click("Close", "Account")
	b.sees("blocked this account from ordering until", "Jun 2099")
	b.seesNo("Threats")

	operate("unblock", nil)
	b.visit("/stores/" + shop.ID)
	b.click("Order for ₩6,930")
	b.sees("We are holding it for you", "Lastcall is an intermediary")
	assert.Equal(t, 1, bread.Units().Held)
}

func TestASellerFollowsTheReviewOfANewStoreAndOfANewName(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	w.Reconfigure(devstack.Settings{"STORE_REVIEW": "true"})
	b, id := openAsOwnerOfADraft(t, w.World, shop)
	decide := func(verb string) {
		h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/%s", id, verb), map[string]string{"reason": markup}))(t)
	}
	review := func() string {
		return h.Must(api.Get[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s", id)))(t).Review.Status
	}

	b.sees("Lastcall reviews a store before it is first published.")
	b.click("Business registration")
	b.fill("Business name", "망원제과", "Registration number", "123-45-67890")
	b.click("Save")
	b.sees("Saved.")
	b.expectRefusal(http.StatusUnprocessableEntity, "/publish")
	b.click("Publish")
	b.sees("Registration number: No business has this registration number.", "Representative: Fill this in.")
	b.click("Close", "Business registration")
	b.fill("Representative", "대표자", "Registration number", "123-45-67891")
	b.click("Save")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, "123-45-67891", h.Must(api.Get[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s", id)))(c).Registration.Number)
	})
	b.click("Publish")
	b.sees("In review", "The store is published once we have approved it.")
	b.click("Withdraw from review")
	b.sees("Not published")
	assert.Equal(t, "withdrawn", review())
	b.click("Publish")
	b.sees("In review")
	assert.Equal(t, "pending", review())

	decide("reject")
	b.sees("The review was not passed.", markup, "publish again")
	b.click("Publish")
	b.sees("In review")
	decide("approve")
	b.sees("Published", "Lastcall has approved")

	b.expectRefusal(http.StatusPreconditionFailed, id) // A rejection gives the store a new etag, which the form then takes in.
	b.fill("Store name", "Famous Chain")
	b.click("Save")
	b.sees("What customers see meanwhile", "Your change is shown once we have approved it.")
	b.figure("Store name", "Second Bakery")
	assert.Equal(t, "Second Bakery", h.Must(w.Store(ctx, id))(t).Name)
	decide("reject")
	b.sees("The earlier name and business registration stay on show.")
	b.visit("/inbox")
	b.click("The review is not passed: Second Bakery")
	assert.Equal(t, "Second Bakery", b.value("Store name"))
}

func TestASuspendedSellerReadsWhyAndCannotPublishAnotherStore(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	b, id := openAsOwnerOfADraft(t, w, shop)
	h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/suspend", shop.ID), map[string]string{"reason": markup}))(t)

	b.expectRefusal(http.StatusConflict, "/publish")
	b.click("Publish")
	b.sees("You cannot publish a new store while another of yours is suspended.")
	h.Refused(t, h.ErrorOf(w.Store(ctx, id)), http.StatusNotFound, "not_found")

	b.visit("/inbox")
	b.click("The store is suspended: Mangwon Bakery")
	b.sees("Lastcall has suspended this store. "+markup, "We will tell you when that is lifted.")
	h.Must(api.Post[api.Store](ctx, w.Operator, w.Ops("/stores/%s/unsuspend", shop.ID), nil))(t)
	b.sees("Published", "Pause orders")
}
