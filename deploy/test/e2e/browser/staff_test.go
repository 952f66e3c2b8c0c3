//go:build browser

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// menu returns the links that a person sees in it.
func (b *tab) menu() string {
	b.t.Helper()
	b.text("nav")
	return await[string](b, `() => [...document.querySelectorAll("nav a")].filter((one) => one.checkVisibility()).map((one) => one.innerText).join(", ")`)
}

func membersOf(t *testing.T, shop *h.Shop) []api.Member {
	t.Helper()
	return h.Must(api.All[api.Member](t.Context(), shop.Client, shop.Main("/seller/stores/%s/members", shop.ID)))(t)
}

// The console would show any request that the clerk's role refuses.
func TestAClerkGoesFromAnInvitationToAPickupAndSeesNoAmount(t *testing.T) {
	w, person := h.Shared(t), h.Stranger(api.Seller)
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	owner := openAsOwnerOn(t, phone, shop)
	assert.Equal(t, "Today, Orders, Feedback, Products, Insights, Settlement, Store", owner.menu())
	owner.click("Store", "Staff and more", "Staff", "Invite")
	owner.fill("Name", markup)
	owner.click("Make the invitation")
	owner.sees("This is shown only now.")
	link := owner.value("Link")
	assert.True(t, await[bool](owner, `() => {
		const canvas = document.querySelector("dialog canvas");
		const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
		return data.includes(0) && data.includes(255);
	}`), "the QR code is drawn")

	b := openTab(t, phone, link)
	b.sees("You are invited", "a login of your own")
	assert.NotContains(t, await[string](b, `() => document.querySelector(".provider").href`), link[strings.LastIndex(link, "/")+1:], "no server gets the secret in an address")
	b.signInAs(person.Name)
	b.sees("The store's owner will see your e-mail address")
	assert.Empty(t, membersOf(t, shop), "opening the link joins nothing")
	b.click("Join")
	b.sees("You now work at Mangwon Bakery. Your role: Counter.")
	b.click("Close")
	assert.Equal(t, "Today, Orders, More", b.menu())

	seesNoAmount := func(texts ...string) {
		t.Helper()
		b.sees(texts...)
		assert.NotRegexp(t, `₩|(?i)\bwon\b|Close early|Cancel\b|Refund`, await[string](b, `() => document.body.innerText`))
	}
	order := customer.Buy(bread, 2)
	seesNoAmount(order.Number, "Bread bag × 2")
	b.click("Accept")
	customer.Await(order, api.Accepted)
	b.click("Set what is left", "None left: Bread bag")
	seesNoAmount("Now 3")
	b.click("Save")
	b.figure("Left", "0")
	assert.Equal(t, h.Units{Quantity: 2, Sold: 2}, bread.Units())
	b.fill("Pickup code", order.PickupCode)
	b.enter()
	seesNoAmount("Hand it over: Bread bag × 2")
	b.click("Orders", "Find orders", "Details")
	seesNoAmount("Picked up", "By "+markup)
	for view, text := range map[string]string{"/inbox": "Bread bag", "/settlement": "Your role does not include this", "/more": "Your role at"} {
		b.visit(view)
		seesNoAmount(text)
	}

	desk := openDesk(t, w, desktop, "support")
	desk.visit("/orders?q=" + order.Number)
	desk.sees("By " + markup)
}

func TestAManagerRunsTheStoreWithoutItsAccountsAndLeaves(t *testing.T) {
	shop := h.Shared(t).OpenShop()
	b := openAs(t, desktop, shop.Hire("manager"))
	b.sees("Taking orders", "Close early")

	b.click("Settlement")
	b.sees("No sales in this period")
	b.click("Store", "Business registration")
	b.sees("Pause orders", "Only the owner can change these.")
	b.seesNo("Payment info")
	assert.True(t, await[bool](b, `() => `+findControl+`("Registration number").readOnly`))
	b.fill("Store name", "Renamed Bakery")
	b.click("Save")
	b.sees("Saved.")
	assert.Equal(t, "Renamed Bakery", settingsOf(b, shop).Name)
	b.click("More")
	b.sees("Import and export", "Your role at Renamed Bakery: Manager")
	b.seesNo("API keys")
	for _, view := range []string{"/staff", "/keys", "/settlement/statements", "/branches/accounts"} {
		b.visit(view)
		b.sees("Your role does not include this")
	}

	b.expectRefusal(http.StatusNotFound, shop.ID) // A poll may come between the leaving and the new start.
	b.click("More", "Leave the store", "Leave the store")
	b.sees("Set up your store", "Join by invitation", "Import from a file")
	assert.Empty(t, membersOf(t, shop))
}

func TestAnOpenPageFollowsANewRoleAndARemoval(t *testing.T) {
	shop := h.Shared(t).OpenShop()
	branch := shop.OpenBranch(func(s *api.Store) { s.Name = "Second Bakery" })
	member := shop.Hire("manager")
	h.Must(member.Join(t.Context(), h.Must(shop.Invite(t.Context(), "counter", "", branch.ID))(t).Invitation))(t)
	owner, b := openAsOwner(t, shop), openAs(t, phone, member)
	b.expectRefusal(http.StatusForbidden, shop.ID)
	b.expectRefusal(http.StatusNotFound, shop.ID)
	b.click("Products")
	b.sees("No products yet")

	owner.click("More", "Staff", "Change the role")
	owner.pick("Role", "Counter")
	owner.click("Save")
	owner.seesNo("Manager")
	b.visit("/settlement")
	b.sees("Your role at Mangwon Bakery is now: Counter.")
	assert.Equal(t, "All stores, Today, Orders, More", b.menu())

	owner.click("Remove", "Remove them from all my stores", "Remove")
	owner.sees("Nobody else works here yet")
	b.visit("/orders")
	b.sees("You no longer have access to Mangwon Bakery.", "Set up your store")
	assert.Empty(t, membersOf(t, branch))
}

func TestAnInvitationIsPastedAndEachRefusalIsExplained(t *testing.T) {
	w := h.Shared(t)
	shop := w.OpenShop()
	branch := shop.OpenBranch(func(s *api.Store) { s.Name = "Second Bakery" })
	withdrawn := h.Must(shop.Invite(t.Context(), "counter", "Too late", shop.ID))(t)
	owner, b := openAsOwnerOn(t, phone, shop), openAs(t, phone, w.Seller())
	owner.expectRefusal(http.StatusConflict, "/memberships")
	b.expectRefusal(http.StatusConflict, "/memberships")

	owner.text("nav")
	owner.visit("/join/" + withdrawn.Invitation)
	owner.click("Join")
	owner.sees("This invitation is to your own store.")
	owner.visit("/staff")
	owner.sees("Open invitations", "Too late")
	owner.click("Withdraw", "Withdraw")
	owner.seesNo("Too late")
	owner.click("Invite", "Select all")
	owner.pick("Role", "Manager")
	owner.sees("1 of 1")
	owner.click("Make the invitation")

	b.click("Join by invitation")
	b.fill("Invitation", withdrawn.Link, "Your name", "Evenings")
	b.click("Join")
	b.sees("Ask the owner for a new one.")
	b.fill("Invitation", owner.value("Link"))
	b.click("Join")
	b.sees("Your role: Manager. Other stores that you have joined: 1.")
	members := membersOf(t, branch)
	require.Len(t, members, 1)
	assert.Equal(t, "Evenings", members[0].Name)
}

func TestAnOwnerMakesAKeyThatWorksUntilItIsRevoked(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	b := openAsOwnerOn(t, phone, shop)
	b.click("Store", "Staff and more", "API keys", "New key", "Select none")
	b.fill("Name", "Front till")
	b.click("Make the key")
	b.sees("Choose at least one store.")
	b.click("Mangwon Bakery", "Make the key")
	b.sees("it is never shown again")
	till := w.As(b.value("Secret"))
	b.click("Close")
	b.figure("Last used", "Never")

	assert.Len(t, h.Must(api.All[api.Store](ctx, till, w.Main("/seller/stores")))(t), 1)
	b.click("More", "API keys")
	b.sees("Front till", "Counter", "Mangwon Bakery")
	b.seesNo("Never")

	b.click("Revoke", "Revoke")
	b.sees("Revoked")
	h.Refused(t, h.ErrorOf(api.All[api.Store](ctx, till, w.Main("/seller/stores"))), http.StatusUnauthorized, "unauthenticated")
}
