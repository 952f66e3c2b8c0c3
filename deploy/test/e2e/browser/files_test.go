//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const storeHeadings = "external_id,name,phone,street,sido,bname,lat,lng,open,pickup_start,pickup_end,close,memo\n"

func TestANewSellerImportsStoresCorrectsAnErrorAndPublishes(t *testing.T) {
	w, ctx, person := h.Shared(t), t.Context(), h.Stranger(api.Seller)
	seller := w.As(h.Must(w.SignIn(ctx, person))(t).AccessToken)
	stores := func(phone string) file {
		const rest = ",포은로 12,서울,망원동,37.556,126.905,10:00,20:00,21:30,22:00,\n"
		return file{"stores.csv", []byte(storeHeadings + "A,First,02-555-0100" + rest + "B,<b>Second</b>," + phone + rest)}
	}
	b := openTab(t, phone, w.MainURL+"/seller")
	b.expectRefusal(http.StatusUnprocessableEntity, "/imports")
	b.signInAs(person.Name)
	b.click("Import from a file")
	b.sees("An empty allergen cell means unknown")
	b.upload(file{"notes.csv", []byte("a,b")})
	b.sees("No row of headings was found")

	b.upload(stores("25550100"))
	b.sees("Errors to correct: 1", "Row 3 · column C · phone", "The zeros or the area code", "This heading is not known")
	b.click("Back")
	b.sees("Choose a file")
	b.upload(stores("02-555-0101"))
	b.sees("Nothing has been changed yet", "<b>Second</b>")
	b.click("Apply")
	b.sees("All changes have been made")

	created := h.Must(api.All[api.Store](ctx, seller, w.Main("/seller/stores")))(t)
	require.Len(t, created, 2)
	require.NoError(t, seller.SetPaymentInfo(ctx, created[0].ID, h.Must(w.NewMerchant(ctx))(t)))
	b.click("Continue", "Publish these stores")
	b.sees("Published: 1. In review: 0. Refused: 1.", "<b>Second</b>: Connect a PortOne account first.")
	assert.Equal(t, "First", h.Must(w.Store(ctx, created[0].ID))(t).Name)
	b.visit("/files")
	assert.Contains(t, b.download("Stores (CSV)"), "B,<b>Second</b>,02-555-0101")
}

func TestASellerAppliesHoursAHolidayAndProductsToAllBranches(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop := w.OpenShop()
	branch := shop.OpenBranch(func(store *api.Store) { store.Name = "Hapjeong Bakery" })
	bread := h.Bread(5)
	bread.Sku = "bread"
	shop.Sell(bread)
	b := openAsOwnerOn(t, phone, shop)
	b.text("nav")
	b.visit("/branches/apply")

	b.click("Preview the changes")
	b.sees("Choose at least one store.")
	b.click("Select all", "Set the weekly hours", "Change holidays", "Copy products")
	b.fill("Mon: Closes", "23:00")
	b.pick("Holidays", "2040-01-01")
	b.sees()
	b.click("Preview the changes")
	b.sees("(empty) → 2040-01-01", "mon: 09:00-23:00", "Bread bag · Hapjeong Bakery")
	b.click("Apply")
	b.sees("All changes have been made")

	changed := h.Must(api.Get[api.Store](ctx, shop.Client, w.Main("/seller/stores/%s", branch.ID)))(t)
	assert.Equal(t, []any{"23:00", []string{"2040-01-01"}}, []any{changed.Hours[0].Close, changed.Holidays})
	assert.Len(t, h.Must(shop.Dashboard(ctx, branch.ID))(t).Offers, 1)
}
