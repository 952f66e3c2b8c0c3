//go:build browser

package browser

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func (p purchase) complaints(t *testing.T) []api.Complaint {
	t.Helper()
	return h.Must(p.customer.Complaints(t.Context(), p.order.ID))(t)
}

func (b *tab) complain(button, kind, text string) {
	b.t.Helper()
	b.click(button)
	b.pick("What went wrong?", kind)
	b.fill("Tell us more", text)
	b.sees("you can add up to 5 photos")
	b.click("Send")
	b.sees("Waiting for the store", "The store has until", text)
}

// widthOf waits until an image has loaded.
func (b *tab) widthOf(selector string) int {
	b.t.Helper()
	return await[int](b, `(selector) => {
		const image = document.querySelector(selector);
		return image.decode().then(() => image.naturalWidth);
	}`, selector)
}

func TestACustomerComplainsWithPhotosTheSellerAnswersAndAnOperatorDecides(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	p := collectThree(t, w, w.OpenShop().Sell(h.Bread(3)))
	b, seller := p.page, openAsOwnerOn(t, phone, p.shop)
	seller.sees("No order is waiting")

	b.complain("Report a problem", "Poor quality", markup)
	b.seesNo("Report a problem")
	b.seesNo("Enjoy your food")
	b.expectRefusal(http.StatusConflict, "/photos")
	b.upload(photo(t, 41), photo(t, 42), photo(t, 43), photo(t, 44), photo(t, 45), photo(t, 46))
	b.sees("Not added: 1 of 6", "A complaint can have 5 photos.")
	b.click("Close", "Photo 5")
	assert.Equal(t, 45, b.widthOf("dialog img"))
	b.click("Close")
	b.seesNo("Add photos")
	made := p.complaints(t)[0]
	assert.Equal(t, []any{"quality", markup, 5}, []any{made.Kind, made.Text, made.Photos})

	seller.sees("A complaint is waiting for your answer")
	seller.click("Feedback, a complaint is waiting")
	seller.sees("Waiting for you", "Answer by", p.order.Number)
	seller.click("Poor quality", "Photo 2")
	assert.Equal(t, 42, seller.widthOf("dialog img"))
	seller.click("Close")
	seller.sees(markup, "Bread bag × 3", "Answer or refund by")
	seller.click("Answer")
	seller.fill("Your answer", "Fresh "+markup)
	seller.click("Send the answer")
	seller.sees("Answered", "unless the customer asks")
	seller.click("Feedback", "Waiting for you")
	seller.sees("No complaints here")

	b.sees("The store's answer", "Fresh "+markup)
	b.click("Ask Lastcall to decide")
	b.fill("Why is the answer not enough? (optional)", "It was green")
	b.click("Send")
	b.sees("With Lastcall", "It was green")
	made = p.complaints(t)[0]
	assert.Equal(t, []string{"escalated", "Fresh " + markup, "It was green"}, []string{made.Status, made.Answer, made.Objection})

	h.Must(w.Operator.Decide(ctx, made.ID, api.Decision{
		Outcome: "upheld", Reply: "Half goes back", Note: "For us only", Refund: api.RefundScope{Amount: 3500}, BorneBy: "marketplace",
	}))(t)
	b.visit("/inbox")
	b.click("Your complaint is decided: Mangwon Bakery")
	b.sees("Upheld", "Half goes back", "Refund for this complaint: ₩3,500", "₩3,500 of ₩3,500 paid back.")
	b.seesNo("For us only")
	seller.visit("/inbox")
	seller.click("A complaint is upheld: Mangwon Bakery")
	seller.sees("Lastcall has upheld this complaint.", "It was green", "Lastcall bears ₩3,500 of the refund.")
	seller.seesNo("Half goes back")
}

func TestASellerAnswersAComplaintByRefundingAnAmountAndTheCustomerClosesIt(t *testing.T) {
	w := h.Shared(t)
	p := collectThree(t, w, w.OpenShop().Sell(h.Bread(3)))
	p.page.click("Report a problem")
	p.page.pick("What went wrong?", "Something was missing")
	p.page.loseNextAnswer("/complaints")
	p.page.click("Send")
	p.page.sees("The server cannot be reached.")
	p.page.click("Send")
	p.page.seesNo("What went wrong?")
	require.Len(t, p.complaints(t), 1)
	seller := openAsOwnerOn(t, phone, p.shop)

	seller.click("Orders", "Complaint")
	seller.sees("Something was missing")
	seller.click("Refund")
	seller.pick("Refund by", "Amount")
	seller.pick("For", "Bread bag")
	seller.fill("Amount (₩)", "20,791")
	seller.click("Refund")
	seller.sees("Check the marked fields.", "Enter a number from 1 to 20,790.")
	seller.fill("Amount (₩)", "3,000원")
	seller.sees("₩3,000 goes back to the customer.")
	seller.click("Refund")
	seller.sees("Answered", "Refund for this complaint: ₩3,000")

	p.page.sees("₩3,000 refunded", "₩3,000 of ₩3,000 paid back.")
	line := p.customer.Reload(p.order).Lines[0]
	assert.Equal(t, [3]int64{3000, 3000, 0}, [3]int64{w.BooksOf(p.order).Refunded, line.RefundedAmount, int64(line.RefundedUnits)})
	p.page.click("Close the complaint")
	p.page.sees("Is it settled?")
	p.page.click("Close the complaint")
	p.page.sees("Resolved", "This complaint is closed.")
	assert.Equal(t, "resolved", p.complaints(t)[0].Outcome)

	seller.sees("Resolved")
	seller.click("Refund")
	seller.pick("Refund by", "Amount")
	seller.fill("Amount (₩)", "790")
	seller.click("Refund")
	seller.sees("₩3,790 of ₩20,790")
	assert.EqualValues(t, 3000, p.customer.Reload(p.order).Lines[0].RefundedAmount, "it named no line")
	seller.click("Refund")
	seller.fill("Bread bag", "3")
	seller.sees("₩17,000 goes back to the customer.")
	seller.click("Refund")
	p.page.sees("₩20,790 of ₩20,790 paid back.")
}

func TestWhoeverHasComplainedIsNotToldThatTheyFailedToComeUnlessItIsRejected(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	p := buyThree(t, w.World, w.OpenShop(func(s *api.Store) { s.AutoAccept = true }).Sell(h.Bread(3)))
	b := p.page
	isNotBlamed := func(texts ...string) {
		b.sees(texts...)
		assert.NotRegexp(t, `(?i)not (collected|picked up)`, b.text("main"))
	}
	decide := func(outcome string) {
		h.Must(w.Operator.Decide(ctx, p.complaints(t)[0].ID, api.Decision{Outcome: outcome, Reply: "We have phoned the store"}))(t)
	}

	b.complain("Report a problem", "The store was closed", "The door was locked")
	w.Pass(13 * time.Hour)
	p.customer.Await(p.order, api.NoShow)
	isNotBlamed("The pickup time is over", "Nothing is decided yet.", "Pickup time ended")
	b.visit("/orders")
	isNotBlamed("Pickup time over", "Complaint open")
	b.visit("/orders/" + p.order.ID)

	decide("rejected")
	b.sees("This order was not collected", "Rejected", "We have phoned the store")

	b.complain("Report a problem", "Another problem", "Nobody came to the counter")
	decide("upheld")
	isNotBlamed("The pickup time is over", "Your complaint was upheld.")
	assert.Equal(t, api.NoShow, p.customer.Reload(p.order).Status)

	b.complain("Report a problem", "The store was closed", "The lights were off")
	decide("upheld")
	isNotBlamed("This order is cancelled", "The store was not open for the pickup", "₩20,790 of ₩20,790 paid back.")
}

func TestASellerCannotReopenADayOnWhichTheStoreWasFoundClosed(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	bread := w.OpenShop().Sell(h.Bread(2))
	var last api.Complaint
	for _, customer := range w.Customers(2) {
		last = h.Must(customer.Complain(ctx, customer.Buy(bread, 1).ID, "store_closed", ""))(t)
	}
	require.NoError(t, w.Operator.Do(ctx, http.MethodPost, w.Ops("/complaints/%s/close-day", last.ID), map[string]string{"reply": "Sorry"}, http.StatusOK))
	b := openAsOwnerOn(t, phone, bread.Shop)

	b.sees("Found closed, and refunded")
	b.seesNo("Reopen")
	b.visit("/inbox")
	b.click("A business day is refunded: Mangwon Bakery")
	b.sees("Order "+last.OrderNumber, "Cancelled")
}

func TestARefundThatTheMarketplaceBearsIsInTheSellersStatement(t *testing.T) {
	w := marketOnAMonday(t)
	w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	order := handOverThree(t, w, shop)
	h.Must(w.Operator.RefundAsOperator(t.Context(), order.ID, api.SupportRefund{Amount: 3500, BorneBy: "marketplace"}))(t)
	w.PassToMonday()
	assert.EqualValues(t, 18_711, shop.AwaitStatements("sent")[0].Payable)
	b := openAsOwnerOn(t, phone, shop)

	b.click("Settlement")
	b.figure("Refunds that Lastcall bears", "₩3,500")
	b.click("Weekly statements")
	b.sees("Sales\n₩20,790\nRefunds\n−₩3,500\nRefunds that Lastcall bears\n₩3,500\nCommission (includes VAT of ₩189)\n−₩2,079\nYour payout\n₩18,711",
		"In payouts not yet paid\n₩18,711\nLastcall owes you\n₩18,711")
}
