//go:build browser

package browser

import (
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func complaintAtTheDesk(t *testing.T, w *h.World, id string) api.SupportComplaint {
	t.Helper()
	return h.Must(api.Get[api.SupportComplaint](t.Context(), w.Operator, w.Ops("/complaints/%s", id)))(t)
}

func TestTheDeskReadsAComplaintFromTheQueueAndUpholdsItAtTheMarketplacesCost(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, name := openNamedShop(w)
	customer := w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(3)), 2)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)
	complaint := h.Must(customer.Complain(ctx, order.ID, "quality", markup))(t)
	var photo strings.Builder
	require.NoError(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 640, 480))))
	require.NoError(t, customer.Do(ctx, http.MethodPost, w.Main("/orders/%s/complaints/%s/photos", order.ID, complaint.ID), api.Raw(photo.String()), http.StatusCreated))
	h.Must(shop.Answer(ctx, complaint, "It was fresh"))(t)
	h.Must(customer.Escalate(ctx, complaint, "It was green"))(t)
	b := openDesk(t, w, phone, "support")

	b.sees(name)
	b.clickOnCard(name, "Poor quality")
	b.sees(markup, "It was fresh", "It was green", "Bread bag × 2")
	b.click("Photo 1")
	pixel := await[[]int](b, `() => [...document.querySelector("dialog canvas").getContext("2d").getImageData(1, 1, 1, 1).data]`)
	assert.Equal(t, []int{0, 0, 0, 255}, pixel, "the photo is black, and an empty canvas is clear")
	b.sees("Photo 1")
	b.click("Close", "Add a note")
	b.fill("Note", "Phoned the store")
	b.loseNextAnswer("/notes")
	b.click("Save")
	b.sees("The server cannot be reached.")
	b.click("Save")
	b.sees("The note is saved.", "Phoned the store")

	b.click("Decide")
	b.pick("Outcome", "Upheld")
	b.fill("Reply to the customer", "We are sorry")
	b.pick("What to refund", "A part")
	b.fill("Bread bag", "1")
	b.pick("Who bears the refund", "The marketplace")
	b.sees("₩6,930 goes back to the customer.")
	b.click("Close the complaint")
	b.sees("Upheld", "We are sorry", "The marketplace bears ₩6,930 of the refund.")
	b.seesNo("Add a note")
	decided := complaintAtTheDesk(t, w, complaint.ID)
	assert.Equal(t, []any{"upheld", "We are sorry", int64(6930)}, []any{decided.Outcome, decided.Reply, decided.Refunded})
	assert.Len(t, decided.Notes, 1)
	assert.EqualValues(t, 6930, coveredOf(t, w, order))

	b.click("Order "+order.Number, "This order's complaints")
	b.sees("Poor quality", "Upheld")
}

func TestTheDeskRejectsAComplaintAndRefundsAnAmountOrTheRestAtTheStoresCost(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	customer := w.Customer()
	order := customer.Buy(w.OpenShop().Sell(h.Bread(8)), 8)
	b := openDesk(t, w, phone, "support")
	decideAnother := func(outcome string) (id string) {
		id = h.Must(customer.Complain(ctx, order.ID, "missing", ""))(t).ID
		b.visit("/complaints/" + id)
		b.sees("With the store")
		b.click("Decide")
		b.pick("Outcome", outcome)
		b.fill("Reply to the customer", "We have looked into it")
		return id
	}

	id := decideAnother("Rejected")
	b.fill("Note (optional)", markup)
	b.sees("This decision refunds nothing.")
	b.click("Close the complaint")
	b.sees("The complaint is closed.", "Rejected", markup)
	rejected := complaintAtTheDesk(t, w, id)
	require.Len(t, rejected.Notes, 1)
	assert.Equal(t, []any{"rejected", markup, int64(0)}, []any{rejected.Outcome, rejected.Notes[0].Text, rejected.Refunded})

	id = decideAnother("Upheld")
	b.pick("What to refund", "All that is left")
	b.sees("₩55,440 goes back to the customer.")
	b.expectRefusal(http.StatusForbidden, "/decision")
	b.click("Close the complaint")
	b.sees("Support may refund at most ₩50,000 of one order")
	b.pick("What to refund", "A part")
	b.pick("Refund by", "Amount")
	b.fill("Amount (₩)", "3500")
	b.sees("₩3,500 goes back to the customer.")
	b.click("Close the complaint")
	b.sees("Refunds decided", "₩3,500 of ₩55,440 refunded")
	assert.EqualValues(t, 3500, complaintAtTheDesk(t, w, id).Refunded)

	b = openDesk(t, w, desktop, "admin")
	b.sees("Administrator")
	decideAnother("Upheld")
	b.pick("What to refund", "All that is left")
	b.sees("₩51,940 goes back to the customer.")
	b.click("Close the complaint")
	b.sees("₩55,440 of ₩55,440 refunded")
	assert.EqualValues(t, 55_440, w.BooksOf(order).Refunded)
	assert.Zero(t, coveredOf(t, w, order))
}

func TestTheDeskUpholdsThatAStoreWasClosedAndThenClosesItsDay(t *testing.T) {
	w := h.Shared(t)
	shop, name := openNamedShop(w)
	bread, customers := shop.Sell(h.Bread(3)), w.Customers(3)
	var orders []api.Order
	for _, customer := range customers {
		orders = append(orders, customer.Buy(bread, 1))
	}
	report := func(i int) string {
		return h.Must(customers[i].Complain(t.Context(), orders[i].ID, "store_closed", ""))(t).ID
	}
	b := openDesk(t, w, phone, "support")
	b.sees("These wait for an operator.")

	b.visit("/complaints/" + report(0))
	b.seesNo("Close the day")
	b.click("Decide")
	b.pick("Outcome", "Upheld")
	b.fill("Reply to the customer", "We are sorry")
	b.sees("all that is left of the order is refunded. ₩6,930 goes back")
	b.click("Close the complaint")
	b.sees("The complaint is closed.")
	customers[0].AwaitFullRefund(orders[0])

	second := report(1)
	b.click("Complaints")
	b.sees(name, "Several reports")
	b.clickOnCard(name, "The store was closed")
	b.sees("Phone the store")
	b.click("Close the day and refund everyone")
	b.fill("Reply to the customer", "It did not open")
	b.sees("no-shows too")
	b.click("Close the day and refund everyone")

	b.sees("Upheld", "It did not open")
	assert.Equal(t, "upheld", complaintAtTheDesk(t, w, second).Outcome)
	for i, customer := range customers {
		customer.AwaitFullRefund(orders[i])
	}
}
