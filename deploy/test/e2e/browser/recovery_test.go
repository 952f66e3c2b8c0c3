//go:build browser

package browser

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

const madeAnyway = "I have made this transfer anyway"

// purchase is three bags of bread at ₩6,930, with the customer's page open at the order.
type purchase struct {
	bread    h.Item
	shop     *h.Shop
	customer *h.Customer
	order    api.Order
	page     *tab
}

func holdThree(t *testing.T, w *h.World, bread h.Item) purchase {
	t.Helper()
	person := h.Stranger(api.Customer)
	p := purchase{bread: bread, shop: bread.Shop, customer: w.CustomerAs(person)}
	p.order = p.customer.Hold(bread, 3)
	p.page = openTab(t, phone, w.MainURL+"/#/orders/"+p.order.ID)
	p.page.signInAs(person.Name)
	p.page.sees("We are holding it for you")
	return p
}

func buyThree(t *testing.T, w *h.World, bread h.Item) purchase {
	t.Helper()
	p := holdThree(t, w, bread)
	p.order = p.customer.PayFor(p.order)
	return p
}

func (p purchase) refundOne(t *testing.T) {
	t.Helper()
	h.Must(p.shop.RefundUnits(t.Context(), p.shop.ID, p.order.ID, api.RefundRequest{Lines: []api.Line{p.bread.Times(1)}}))(t)
}

func (p purchase) payBehindARevokedSecret(t *testing.T, w *h.World) {
	t.Helper()
	p.page.click("Pay ₩20,790 by card")
	p.page.sees("No real money moves here.")
	p.shop.Inject(api.Faults{LoseWebhooks: true})
	require.NoError(t, w.RevokeSecret(t.Context(), p.shop.Merchant))
	p.page.expectRefusal(http.StatusServiceUnavailable, "/confirm")
	p.page.click("Pay · 결제")
	p.page.sees("We are checking your payment", "It may have gone through, so do not pay again.")
	p.page.seesNo("by card")
}

func openAsOperator(t *testing.T, w *h.IsolatedWorld, view string) *tab {
	t.Helper()
	b := openTab(t, phone, w.Sandbox("/operator"))
	b.click(view)
	return b
}

func TestAnOperatorTakesARefundOverAndRecordsWhatWasTransferred(t *testing.T) {
	w := h.Isolated(t)
	p := buyThree(t, w.World, w.OpenShop().Sell(h.Bread(3)))
	w.Excuse(p.order)
	p.shop.Inject(api.Faults{ProviderErrors: 3})
	p.refundOne(t)
	b := openAsOperator(t, w, "Refunds")
	b.sees("₩6,930 owed of ₩20,790", "Next retry:", p.order.Number, "Mangwon Bakery")
	b.click("Show contact")
	b.sees("@example.com")
	b.click("Close")
	w.Critical(p.order.PaymentID)
	b.click("Take over")
	b.sees("on-call has taken it over")
	b.seesNo("Next retry:")

	// The debt grows while the operator is at the bank.
	b.click("Mark as paid")
	b.sees("Order " + p.order.Number + " · Mangwon Bakery · ₩6,930 owed")
	h.Must(p.customer.CancelOrder(b.ctx, p.order.ID))(t)
	b.sees("₩20,790 owed of ₩20,790")
	b.seesNo(madeAnyway)
	b.click("Mark as paid")
	b.sees("₩13,860 owed of ₩20,790", "₩6,930 was paid outside PortOne.")
	p.page.sees("₩6,930 of ₩20,790 paid back.", "₩6,930 was sent another way", "Refund sent another way")

	b.click("Mark as paid")
	for _, unclear := range []string{"6.930", "69,30", "-1", "0", "20,791"} {
		b.fill("Amount transferred", unclear)
		b.click("Mark as paid")
		b.sees("Check the marked fields.")
	}
	b.expectRefusal(http.StatusConflict, "/settle")
	b.fill("Amount transferred", "14,000")
	b.click("Mark as paid")
	b.sees("That is more than is owed now.", madeAnyway)
	b.fill("Amount transferred", " 6,930원 ", "How it was paid", markup)
	b.seesNo(madeAnyway)
	b.click("The store made this transfer itself", "Mark as paid")
	b.sees("₩6,930 owed of ₩20,790", "₩13,860 was paid outside PortOne.")
	b.seesNo("Amount transferred")
	paidByStore := func() int64 {
		address := w.MainURL + "/api/ops/refunds/" + p.order.PaymentID + "/paid-by-store"
		return h.Must(api.Get[mainapi.RefundPayers](b.ctx, w.Operator, address))(t).PaidByStore
	}
	assert.EqualValues(t, 6930, paidByStore())
	b.click("Change who paid")
	b.fill("Paid by the store, in all", "0")
	b.click("Change who paid")
	b.sees("The journal now shows who paid.")
	assert.Zero(t, paidByStore())

	b.click("한국어")
	b.sees("20,790원 중 6,930원 미지급", "on-call 님이 맡았어요")
	b.click("재시도")
	b.sees("두 번 받게 돼요")
	b.click("재시도")
	p.page.sees("₩20,790 of ₩20,790 paid back.", "₩13,860 was sent another way")
	assert.EqualValues(t, 6930, w.BooksOf(p.order).Refunded)
	p.page.click("한국어")
	p.page.sees("13,860원은 결제 수단이 아닌")
}

// openAtARefusedRefund has the operator at Refunds, where ₩6,930 are owed.
func openAtARefusedRefund(t *testing.T, w *h.IsolatedWorld) (*tab, *h.Customer, api.Order) {
	t.Helper()
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	w.Excuse(order)
	shop.Inject(api.Faults{RefuseRefunds: 1})
	b := openAsOperator(t, w, "Refunds")
	failARefund(b, w, customer, order)
	return b, customer, order
}

func TestAnOperatorClosesAnOverpayment(t *testing.T) {
	w := h.Isolated(t)
	b, _, order := openAtARefusedRefund(t, w)
	h.Must(w.Operator.SettleRefund(b.ctx, w.MainURL, order.PaymentID, api.Settlement{}))(t)
	h.Must(w.RefundInConsole(b.ctx, order.PaymentID, 1000, api.WithWebhook))(t)

	b.click("Completed")
	b.sees("₩1,000 more than the charge has gone back.")
	b.click("Close the overpayment")
	b.sees("No money is moved or booked.")
	b.click("Close the overpayment")
	b.sees("has gone back. The overpayment is closed.")

	assert.Empty(t, h.Must(w.Operator.Audit(b.ctx))(t).Violations)
	w.Critical(order.PaymentID)
}

func TestATransferWhoseAnswerIsLostIsRecordedOnce(t *testing.T) {
	w := h.Isolated(t)
	b, customer, order := openAtARefusedRefund(t, w)

	b.click("Mark as paid")
	b.fill("Amount transferred", "₩１０００")
	b.loseNextAnswer("/settle")
	b.click("Mark as paid")
	b.sees("The server cannot be reached.")
	b.seesNo(madeAnyway)
	b.click("Mark as paid")
	b.seesNo("Amount transferred")
	assert.EqualValues(t, 1000, customer.Reload(order).Refund.Refunded)

	b.expectRefusal(http.StatusServiceUnavailable, "/payment-backend/")
	w.Stop(string(devstack.PaymentBackend))
	b.sees("₩5,930 owed of ₩6,930", "payment-backend has not said")
	w.Start(string(devstack.PaymentBackend))
	b.seesNo("payment-backend has not said")
}

func TestATransferIsForcedOnlyAfterARefusalAndTheAuditNamesWhatItCannotVerify(t *testing.T) {
	w := h.Isolated(t)
	shop, customer := w.OpenShop(), w.Customer()
	order := customer.Buy(shop.Sell(h.Bread(1)), 1)
	w.Excuse(order)
	shop.Inject(api.Faults{DeferRefunds: 1})
	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
	h.Eventually(t, func(t *assert.CollectT) { assert.Equal(t, 1, w.BooksOf(order).RefundsRequested) })
	require.NoError(t, w.RevokeSecret(t.Context(), shop.Merchant))
	b := openAsOperator(t, w, "Refunds")
	b.sees("₩6,930 was sent to PortOne with no known result.")
	w.Critical(order.PaymentID)

	b.expectRefusal(http.StatusConflict, "/settle")
	b.click("Mark as paid", "Mark as paid")
	b.sees("PortOne may have paid this already.")
	assert.Zero(t, customer.Reload(order).Refund.Refunded)
	b.click(madeAnyway, "Mark as paid")
	assert.EqualValues(t, 6930, customer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)

	b.click("Audit", "Run the audit")
	b.sees("PortOne rejects its secret", order.PaymentID)
	b.figure("Violations", "0")
	b.seesNo("Every promise")
}

func TestAPaymentThatCannotBeCheckedIsCheckedAgainAndNotPaidAgain(t *testing.T) {
	w := h.Shared(t)
	p := holdThree(t, w, w.OpenShopAt("KCP_V2").Sell(h.Bread(3)))
	p.payBehindARevokedSecret(t, w)
	p.page.do(chromedp.Reload())
	p.page.sees("We are checking your payment")
	p.page.seesNo("by card")
	p.shop.UseMerchant(h.Must(w.ReissueSecret(t.Context(), p.shop.Merchant))(t))
	p.page.sees("Waiting for the store")
}

func TestAnUnconfirmedChargeIsToldTruthfullyAndAnOperatorClosesIt(t *testing.T) {
	w := h.Isolated(t)
	p := holdThree(t, w.World, w.OpenShopAt("KCP_V2").Sell(h.Bread(3)))
	w.Excuse(p.order)
	p.payBehindARevokedSecret(t, w.World)
	p.shop.Inject(api.Faults{})
	h.Must(w.SendWebhook(t.Context(), p.order.PaymentID))(t)
	w.PassUntil(p.customer.Reload(p.order).HoldExpiresAt)

	p.page.sees("We cannot confirm your payment", "You have probably been charged ₩20,790", "Nothing has been refunded yet", "Payment unconfirmed")
	w.Critical(p.order.PaymentID)
	p.page.seesNo("by card")
	p.page.seesNo("try to pay")
	p.page.click("Cancel order")
	p.page.sees("If you were charged")
	p.page.click("Cancel order")
	p.page.sees("The order is cancelled", "Nothing has been refunded yet")
	p.page.click("Orders")
	p.page.sees("Payment unconfirmed")
	p.page.seesNo("Refund")

	seller := openAsOwnerOn(t, phone, p.shop)
	seller.click("Orders")
	seller.sees("Payment unconfirmed", "Save a new API secret")

	b := openAsOperator(t, w, "Charges")
	b.sees("₩20,790 probably charged", p.order.PaymentID)
	b.click("Record the finding")
	b.fill("Charged", "20,790원", "Refunded already", "30,000")
	b.click("Record the finding")
	b.sees("Enter a number from 0 to 20,790.")
	b.fill("Refunded already", "1,000")
	b.click("Record the finding")
	b.sees("No unconfirmed charges")
	assert.Equal(t, api.Refund{Status: api.RefundFailed, Amount: 20790, Refunded: 1000}, p.customer.AwaitRefund(p.order, api.RefundFailed).Refund)
	w.Critical(p.order.PaymentID)
	p.page.sees("Refund delayed")
	p.page.seesNo("Payment unconfirmed")
}
