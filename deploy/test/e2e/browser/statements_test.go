//go:build browser

package browser

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// marketOnAMonday takes a commission of 10%. What is sold now is in next Monday's statement.
func marketOnAMonday(t *testing.T) *h.IsolatedWorld {
	t.Helper()
	w := h.Isolated(t)
	w.Spoil()
	w.PassToMonday()
	require.NoError(t, w.Operator.SetCommission(t.Context(), api.Commission{BasisPoints: 1000}))
	return w
}

// handOverThree sells bread for ₩20,790.
func handOverThree(t *testing.T, w *h.IsolatedWorld, shop *h.Shop) api.Order {
	t.Helper()
	order := w.Customer().Buy(shop.Sell(h.Bread(3)), 3)
	h.Must(shop.Redeem(t.Context(), shop.ID, order.PickupCode))(t)
	return order
}

func TestASellerFollowsAPayoutThatFailsAndAnOperatorPaysItByHand(t *testing.T) {
	w, ctx := marketOnAMonday(t), t.Context()
	w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	order := handOverThree(t, w, shop)
	w.PassToMonday()
	id := shop.AwaitStatements("sent")[0].ID
	seller := openAsOwnerOn(t, phone, shop)

	seller.visit("/inbox")
	seller.click("Your weekly statement: Mangwon Bakery")
	seller.sees("On its way", "₩20,790", "Commission (includes VAT of ₩189)", "−₩2,079", "Your payout\n₩18,711", "Lastcall owes you\n₩18,711")
	assert.Contains(t, seller.download("Download its lines (CSV)"), order.Number)
	seller.visit("/account")
	seller.click("Delete my account")
	seller.sees("erased only once that is settled")
	seller.click("Back")

	b := openAsOperator(t, w, "Finance")
	b.sees("No payout needs a person")
	w.Inject(api.Faults{FailPayouts: 1})
	require.NoError(t, w.RunPayouts(ctx))
	w.Pass(5 * time.Minute)
	b.sees("₩18,711", "The bank transfer failed", id)
	w.Critical("a payout has failed")
	seller.visit("/inbox")
	seller.click("A payout has failed: Mangwon Bakery")
	seller.sees("Payout failed", "is still yours")

	b.click("Record as paid by hand")
	b.sees("transfer ₩18,711 only once that has succeeded")
	b.click("Record as paid by hand")
	b.sees("No payout needs a person")
	assert.Equal(t, "paid_by_hand", shop.AwaitStatements("paid")[0].Payout.Status)
	b.click("By hand", "Mangwon Bakery")
	b.sees("Lastcall owes the store\n₩0", "Payable to the store\n₩18,711")
	assert.Contains(t, b.download("Download its lines (CSV)"), order.Number)
	b.click("Journal")
	b.sees("Payout paid by hand · ₩18,711", "on-call", "Commission income", order.PaymentID)

	seller.click("한국어", "정산")
	seller.sees("정산 현황")
	seller.click("주간 정산서")
	seller.sees("지급 완료", "받을 정산금\n18,711원")
	b.click("한국어")
	b.sees("정산금 직접 지급 · 18,711원", "수수료 수익")
}

func TestSuspendingAStoreNamesTheTransferToWithhold(t *testing.T) {
	w := marketOnAMonday(t)
	w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	handOverThree(t, w, shop)
	w.PassToMonday()
	id := shop.AwaitStatements("sent")[0].ID
	b := openAsOperator(t, w, "Stores")

	b.fill("Store name or ID", shop.ID)
	b.click("Search", "Suspend")
	b.sees("unless you withhold them", "₩18,711", id)
	b.click("Suspend", "Finance")
	b.sees("Withhold this in its console")
	b.seesNo("Record as paid by hand")
	require.NoError(t, w.ChangeTransfer(t.Context(), id, "withhold"))
	b.click("Ask PortOne again")
	b.sees("PortOne has been asked.", "Someone has withheld it")
	b.click("한국어")
	b.sees("지급 보류", "포트원에 다시 조회")

	seller := openAsOwnerOn(t, phone, shop)
	seller.click("Settlement", "Weekly statements")
	seller.sees("On hold", "Payouts wait while the store is suspended.")
}

func TestAShopOnItsOwnAccountGetsABillWhosePaymentIsRecordedAndTakenBack(t *testing.T) {
	w, ctx := marketOnAMonday(t), t.Context()
	shop := w.OpenShop()
	handOverThree(t, w, shop)
	w.PassToMonday()
	shop.AwaitStatements("due")
	bill := func() int64 { return -h.Must(shop.Earnings(ctx, shop.ID))(t).Carried }
	seller := openAsOwnerOn(t, phone, shop)
	seller.click("Settlement")
	seller.sees("You owe Lastcall\n₩2,079", "You have a bill")
	seller.click("Weekly statements")
	seller.sees("Bill to pay", "Already in the store's own account\n−₩20,790", "Your bill\n₩2,079")
	seller.click("한국어")
	seller.sees("납부 필요", "낼 금액\n2,079원")

	b := openAsOperator(t, w, "Finance")
	b.click("Bills")
	b.sees("₩2,079 unpaid")
	b.click("Record a payment")
	b.fill("Amount received", "3,000")
	b.click("Record a payment")
	b.sees("Enter a number from 1 to 2,079.")
	b.fill("Amount received", "1,000원")
	b.loseNextAnswer("/payments")
	b.click("Record a payment")
	b.sees("The server cannot be reached.")
	b.click("Record a payment")
	b.sees("₩1,000 is recorded as received.", "₩1,079 unpaid")
	assert.EqualValues(t, 1079, bill())

	b.click("Mangwon Bakery", "Journal", "Take it back")
	b.sees("the store owes ₩1,000 again")
	b.click("Take it back")
	b.sees("Taken back", "Payment by the store · −₩1,000", "The store owes Lastcall\n₩2,079")
	b.seesNo("Take it back")
	assert.EqualValues(t, 2079, bill())

	b.click("Record a payment")
	b.fill("Amount received", "2079")
	h.Must(w.Operator.RecordStorePayment(ctx, shop.ID, 79))(t)
	b.expectRefusal(http.StatusConflict, "/payments")
	b.click("Record a payment")
	b.sees("The amount has changed meanwhile")
	b.click("Back", "한국어", "정산", "청구")
	b.sees("미납 2,000원")
}

func TestAPayoutThatPortOneCannotBeAskedAboutIsPaidByHandOnTheOperatorsWord(t *testing.T) {
	w := marketOnAMonday(t)
	earlier := w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	handOverThree(t, w, shop)
	w.AwaitQuiet()
	allow := w.SetTrap(devstack.MainBackend, h.Trap{On: "UPDATE ON payouts", When: "NEW.status = 'sending'", Do: "RAISE EXCEPTION 'held back'"})
	w.PassToMonday()
	shop.AwaitStatements("pending")
	w.OpenMarketplace()
	require.NoError(t, w.RevokeSecret(t.Context(), earlier))
	w.Corrupt() // The closing audit cannot ask about the sale.
	allow()
	w.Pass(5 * time.Minute)

	b := openAsOperator(t, w, "Finance")
	b.sees("Being sent", "cannot pay partners")
	b.click("Record as paid by hand", "PortOne cannot be asked. I have checked that its console does not have this transfer", "Record as paid by hand")
	b.sees("No payout needs a person")
	assert.Equal(t, "paid_by_hand", shop.AwaitStatements("paid")[0].Payout.Status)
}
