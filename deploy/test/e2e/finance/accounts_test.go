package finance

import (
	"encoding/hex"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAPayoutAccountIsVerifiedSealedAndMaskedAndLetsAStorePublish(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	seller, details := w.Seller(), w.StoreDetails()
	unregistered := h.Must(seller.CreateStore(ctx, details))(t).ID
	details.Registration = api.SampleRegistration
	id := h.Must(seller.CreateStore(ctx, details))(t).ID
	h.Must(seller.CreateProduct(ctx, id, cake()))(t)
	account := api.BankAccount{Bank: "KOOKMIN", Number: "12345604987654", Holder: "망원 제과"}
	put := func(account api.BankAccount) error { return h.ErrorOf(seller.SetPayoutAccount(ctx, id, account)) }
	h.Refused(t, put(account), http.StatusConflict, "marketplace_account_missing")

	merchant := h.Must(w.NewMerchant(ctx))(t)
	for _, faults := range []api.Faults{{PartnersDisabled: true}, {NetSettlement: true}} {
		w.Inject(faults)
		h.Refused(t, w.Operator.SetMarketplaceAccount(ctx, merchant), http.StatusConflict, "partner_service_unusable")
	}
	w.Inject(api.Faults{})
	h.Refused(t, seller.SetMarketplaceAccount(ctx, merchant), http.StatusUnauthorized, "")
	merchant = w.OpenMarketplace()

	h.Refused(t, h.ErrorOf(seller.SetPayoutAccount(ctx, unregistered, account)), http.StatusConflict, "registration_missing")
	h.Refused(t, h.ErrorOf(w.Seller().SetPayoutAccount(ctx, id, account)), http.StatusNotFound, "not_found")
	for _, holder := range []string{"", "합정상회"} {
		require.NoError(t, w.SetBankRecord(ctx, api.BankAccount{Bank: account.Bank, Number: account.Number, Holder: holder}))
		h.Refused(t, put(account), http.StatusUnprocessableEntity, "invalid_input")
	}
	require.NoError(t, w.SetBankRecord(ctx, account))
	trade := func(status string) {
		require.NoError(t, w.Do(ctx, http.MethodPut, w.Sandbox("/companies/%s", details.Registration.Number), map[string]string{"business_status": status}, http.StatusOK))
	}
	trade("CLOSED")
	h.Refused(t, put(account), http.StatusConflict, "business_inactive")
	trade("IN_BUSINESS")
	h.Refused(t, h.ErrorOf(seller.PayoutAccount(ctx, id)), http.StatusNotFound, "not_found")
	h.Refused(t, h.ErrorOf(seller.Publish(ctx, id)), http.StatusConflict, "payment_info_missing")

	require.NoError(t, put(api.BankAccount{Bank: " kookmin", Number: "１２３４５６-04-987654 ", Holder: "망원제과"}))
	assert.Equal(t, api.PayoutAccount{Bank: "KOOKMIN", Number: "**********7654", Holder: "망****"}, h.Must(seller.PayoutAccount(ctx, id))(t))
	h.Must(seller.Publish(ctx, id))(t)

	for _, secret := range []string{account.Number, merchant.APISecret} {
		assert.Empty(t, w.Logged(secret))
		for _, table := range []string{"payout_accounts", "merchant_accounts", "operator_actions"} {
			w.AwaitSQL(devstack.PaymentBackend, "SELECT count(*) > 0 AND NOT bool_or(strpos(t::text, $1) + strpos(t::text, $2) > 0) FROM "+table+" t",
				secret, hex.EncodeToString([]byte(secret)))
		}
	}
}

func TestAChangeOfBankAccountIsMailedAndWaits48Hours(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop := m.OpenShopOnMarketplace()
	cakes := shop.Sell(cake())
	m.sell(cakes, 1)
	change := func(number string) time.Time {
		saved := h.Must(shop.SetPayoutAccount(ctx, shop.ID, api.BankAccount{Bank: "WOORI", Number: number, Holder: "망원제과"}))(t)
		m.awaitMail(shop, "*"+number[len(number)-4:])
		return saved.PendingChange.EffectiveAt
	}
	awaitAccount := func(ending string) {
		h.Eventually(t, func(c *assert.CollectT) {
			account := h.Must(shop.PayoutAccount(ctx, shop.ID))(c)
			assert.Equal(c, ending, strings.TrimLeft(account.Number, "*"))
			assert.Zero(c, account.PendingChange)
		})
	}

	assert.WithinDuration(t, m.Time().Add(48*time.Hour), change("1002000001111"), time.Minute)
	h.Must(shop.CancelPayoutAccountChange(ctx, shop.ID))(t)
	m.Pass(3 * day)
	awaitAccount("6789")

	effective := change("1002000002222")
	require.NoError(t, m.SetBankRecord(ctx, api.BankAccount{Bank: "WOORI", Number: "1002000002222"})) // It is closed meanwhile.
	m.PassUntil(effective)
	awaitAccount("6789")
	m.AwaitCount(devstack.MainBackend, 1, "notices WHERE kind = 'payout_account_change_failed'")

	m.Pass(time.Hour)
	effective = change("1002000003333")
	m.PassUntil(effective.Add(-time.Hour))
	shop.AwaitStatements("sent")
	m.runPayouts()
	m.PassUntil(effective)
	awaitAccount("3333")
	m.sell(cakes, 1)
	m.PassToMonday()
	shop.AwaitStatements("sent", "paid")
	m.runPayouts()
	transfers := h.Must(m.Transfers(ctx))(t)
	assert.Equal(t, []string{"SHINHAN 110123456789", "WOORI 1002000003333"}, []string{transfers[0].PaidTo, transfers[1].PaidTo})
}

func TestARevokedMarketplaceSecretOrAClosedBusinessHoldsMoneyUntilItIsMended(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop := m.OpenShopOnMarketplace()
	cakes := shop.Sell(cake())
	order := m.sell(cakes, 3)
	trade := func(status string) {
		require.NoError(t, m.Do(ctx, http.MethodPut, m.Sandbox("/companies/%s", api.SampleRegistration.Number), map[string]string{"business_status": status}, http.StatusOK))
	}
	obstacleOf := func(id string) string { return h.Must(m.Operator.RefreshPayout(ctx, id))(t).Obstacle }

	require.NoError(t, m.RevokeSecret(ctx, m.account))
	m.refund(order, cakes, 1, api.RefundFailed)
	m.Critical(order.PaymentID)
	h.Eventually(t, func(c *assert.CollectT) { assert.NotEmpty(c, m.Critical("PortOne rejects the marketplace's secret")) })
	h.Refused(t, h.ErrorOf(m.customer.Checkout(ctx, m.customer.Hold(cakes, 1).ID)), http.StatusConflict, "store_payment_unavailable")
	m.PassToMonday()
	held := shop.AwaitStatements("held")[0]
	assert.Equal(t, "partner_service_unusable", held.Payout.Obstacle)
	m.AwaitCount(devstack.MainBackend, 0, "notices WHERE kind = 'store_secret_rejected'") // The seller can do nothing about it.

	trade("SUSPENDED")
	require.NoError(t, m.Operator.SetMarketplaceAccount(ctx, h.Must(m.ReissueSecret(ctx, m.account))(t)))
	m.customer.AwaitRefund(order, api.RefundCompleted)
	assert.Equal(t, "business_inactive", obstacleOf(held.ID))
	assert.Equal(t, map[string]string{held.ID: "held"}, m.needingPerson())
	trade("IN_BUSINESS")
	assert.Empty(t, obstacleOf(held.ID))
	assert.Equal(t, []int64{18_000}, m.transferred(shop))
	m.sell(cakes, 1)
}
