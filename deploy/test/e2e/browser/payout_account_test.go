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

func (b *tab) enterAccount(merchant api.Merchant) {
	b.t.Helper()
	b.fill("PortOne store id", merchant.PortoneStoreID, "Channel key", merchant.ChannelKey, "V2 API secret", merchant.APISecret, "Webhook secret", merchant.WebhookSecret)
	b.click("Save")
}

func (b *tab) enterBankAccount(bank, number, holder string) {
	b.t.Helper()
	b.pick("Bank", bank)
	b.fill("Account number", number, "Account holder", holder)
	b.click("Save")
}

func TestWithoutAMarketplaceAccountOrACommissionASellerSeesNothingOfPayouts(t *testing.T) {
	b := openAsOwnerOn(t, phone, h.Isolated(t).OpenShop())
	b.click("Store")
	b.sees("Customers can pay", "Payment info")
	b.seesNo("Payout account")
	b.click("Settlement")
	b.sees("No sales in this period")
	await[bool](b, `() => {
		const answered = performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1));
		if (!answered.includes("earnings") || answered.lastIndexOf("sales-account") < answered.indexOf("earnings")) throw new Error("the earnings are loading");
		return true;
	}`)
	b.sees()
	b.seesNo("Earnings")
}

func TestAnOperatorOpensTheMarketplacesAccountAndASellerPublishesWithABankAccount(t *testing.T) {
	w, ctx, person := h.Isolated(t), t.Context(), h.Stranger(api.Seller)
	openTheMarketplace(t, w)
	seller := w.As(h.Must(w.SignIn(ctx, person))(t).AccessToken)
	store := h.Must(seller.CreateStore(ctx, w.StoreDetails()))(t)
	require.NoError(t, w.SetBankRecord(ctx, api.SampleBankAccount))
	b := openTab(t, phone, w.MainURL+"/seller")
	b.expectRefusal(http.StatusNotFound, "/payment-info")
	for _, status := range []int{http.StatusNotFound, http.StatusConflict, http.StatusUnprocessableEntity} {
		b.expectRefusal(status, "/payout-account")
	}
	b.expectRefusal(http.StatusConflict, "/publish")
	b.signInAs(person.Name)

	b.click("Store", "Publish")
	assert.Equal(t, "Add a payout account, or connect PortOne", b.text(".toast.bad"))
	b.sees("Sell without a contract", "First save the business name")
	b.click("Business registration")
	b.fill("Business name", "망원제과", "Representative", "대표자", "Registration number", api.SampleRegistration.Number)
	b.click("Save")
	b.seesNo("First save the business name")

	b.click("Add a bank account")
	b.enterBankAccount("Shinhan Bank", "110", "망원제과")
	b.sees("Enter the account number's 8 to 16 digits.")
	b.enterBankAccount("Shinhan Bank", "110-123-456789", "다른 가게")
	b.sees("The bank has another name for this account.")
	b.enterBankAccount("Shinhan Bank", "110-123-456789", "망원제과")
	b.sees("Customers can pay", "********6789", "망***")
	b.click("Publish")
	b.sees("Pause orders")
	assert.Equal(t, store.Name, h.Must(w.Store(ctx, store.ID))(t).Name)

	b.click("한국어")
	b.sees("정산 계좌", "신한은행", "결제를 받을 수 있어요")
	b.click("계좌 변경")
	b.sees("48시간 뒤에 적용돼요")
	assert.NotRegexp(t, `[A-Z_]{5}`, b.text("dialog select"), "a bank has no name")
}

func openTheMarketplace(t *testing.T, w *h.IsolatedWorld) {
	t.Helper()
	merchant := h.Must(w.NewMerchant(t.Context()))(t)
	w.RememberMarketplace(merchant)
	b := openAsOperator(t, w, "Finance")
	b.expectRefusal(http.StatusNotFound, "/platform-payment-info")
	b.expectRefusal(http.StatusConflict, "/platform-payment-info")
	w.Inject(api.Faults{NetSettlement: true})
	b.click("PortOne", "Connect PortOne")
	b.enterAccount(merchant)
	b.sees("PortOne must enable partner settlement for this account")
	w.Inject(api.Faults{})
	b.click("Save")
	b.sees("The account is saved.", merchant.PortoneStoreID, "Webhook address")
	b.click("한국어")
	b.sees("마켓플레이스 포트원 계정", merchant.PortoneStoreID)
}

func TestASellerCancelsAChangeOfBankAccountAndChoosesWhereToSell(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	marketplace := w.OpenMarketplace()
	shop := w.OpenShopOnMarketplace()
	bread, b := shop.Sell(h.Bread(5)), openAsOwnerOn(t, phone, shop)
	b.expectRefusal(http.StatusNotFound, "/payment-info")

	b.click("Store", "Change the bank account")
	b.sees("takes effect after 48 hours")
	b.enterBankAccount("KakaoBank", "3333 01 2345678", "망원제과")
	b.sees("payouts go to KakaoBank *********5678 (망***)", "Shinhan Bank")
	b.visit("/inbox")
	b.aim("Your bank account is about to change: Mangwon Bakery")
	await[bool](b, `() => {
		const real = window.fetch;
		window.fetch = (address, options) => address.endsWith("/sales-account") ? Promise.reject(new TypeError("no answer")) : real(address, options);
		window.mend = () => Boolean(window.fetch = real);
		return true;
	}`)
	b.click("Your bank account is about to change: Mangwon Bakery")
	b.sees("This is unavailable for the moment.")
	await[bool](b, `() => window.mend()`)
	b.click("Cancel the change")
	b.seesNo("payouts go to KakaoBank")
	assert.Zero(t, h.Must(shop.PayoutAccount(ctx, shop.ID))(t).PendingChange)

	b.seesNo("Where customers' payments go")
	own := h.Must(w.NewMerchant(ctx))(t)
	shop.Remember(own)
	b.click("Connect PortOne")
	b.enterAccount(own)
	b.sees("To your own PortOne account")
	b.click("Sell through Lastcall")
	b.sees("Earlier payments, and their refunds, stay where they are.")
	b.click("Sell through Lastcall")
	b.sees("To Lastcall", "Sell on my own account")
	w.Customer().Buy(bread, 1)
	assert.Len(t, h.Must(w.MerchantBooks(ctx, marketplace))(t), 1)

	h.Must(shop.SetPayoutAccount(ctx, shop.ID, api.BankAccount{Bank: "TOSS", Number: "100012345678", Holder: "망원제과"}))(t)
	b.click("한국어")
	b.sees("결제를 받는 곳", "토스뱅크 ********5678", "변경 취소")
}

func TestOnlyTheOperatorIsAskedForTheMarketplacesSecret(t *testing.T) {
	w := h.Isolated(t)
	w.Corrupt() // The charge stays unconfirmed.
	marketplace := w.OpenMarketplace()
	shop, customer := w.OpenShopOnMarketplace(), w.Customer()
	order := customer.Hold(shop.Sell(h.Bread(1)), 1)
	window := customer.OpenWindow(order)
	require.NoError(t, w.RevokeSecret(t.Context(), marketplace))
	customer.Attempt(api.Attempt{PortOne: window})
	w.PassUntil(customer.Reload(order).HoldExpiresAt)

	seller := openAsOwnerOn(t, phone, shop)
	seller.click("Orders")
	seller.sees("Payment unconfirmed", "The problem is on our side")
	seller.seesNo("Save a new API secret")
	b := openAsOperator(t, w, "Finance")
	b.click("PortOne")
	b.sees("PortOne refuses the API secret.")
	w.Critical(order.PaymentID)
	w.Critical("PortOne rejects the marketplace's secret")
}
