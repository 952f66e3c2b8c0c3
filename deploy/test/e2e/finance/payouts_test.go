package finance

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

func TestEachStatementIsTransferredOnceThoughRepliesAreLostAndReplicasKilled(t *testing.T) {
	m := openMarket(t, h.Replicated(t, 2))
	shops := make([]*h.Shop, h.Size(3, 9))
	for i := range shops {
		shops[i] = m.OpenShopOnMarketplace()
		m.sell(shops[i].Sell(cake()), i+1)
	}
	// PortOne has each transfer, and main-backend cannot store that.
	m.Inject(api.Faults{LoseTransferReplies: 2})
	allow := m.SetTrap(devstack.MainBackend, h.Trap{On: "INSERT ON journal", When: "NEW.kind = 'transfer'", Do: "RAISE EXCEPTION 'held back'"})
	m.PassToMonday()
	h.Eventually(t, func(c *assert.CollectT) { assert.Len(c, h.Must(m.Transfers(t.Context()))(c), len(shops)) })
	m.Kill("main-backend-1", "main-backend-2", "payment-backend-1")
	allow()
	require.NoError(t, m.RunPayouts(t.Context()))
	m.Pass(day)
	m.Start("payment-backend-1", "main-backend-1", "main-backend-2")

	for i, shop := range shops {
		shop.AwaitStatements("paid")
		assert.Equal(t, []int64{9000 * int64(i+1)}, m.transferred(shop))
		assert.Zero(t, m.earnings(shop))
	}
}

func TestAFailedOrDeletedTransferWaitsForAPersonAndIsNeverSentAgain(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	month := m.month()
	failing, deleted := m.OpenShopOnMarketplace(), m.OpenShopOnMarketplace()
	cakes := failing.Sell(cake())
	m.sell(cakes, 1)
	m.sell(deleted.Sell(cake()), 2)
	m.PassToMonday()
	failed, missing := failing.AwaitStatements("sent")[0].ID, deleted.AwaitStatements("sent")[0].ID
	h.Refused(t, h.ErrorOf(m.Operator.SettlePayout(ctx, failed, 9000)), http.StatusConflict, "payout_not_failed")

	require.NoError(t, m.ChangeTransfer(ctx, missing, "delete"))
	m.Inject(api.Faults{FailPayouts: 1})
	m.runPayouts()
	failing.AwaitStatements("failed")
	deleted.AwaitStatements("failed")
	assert.Equal(t, map[string]string{failed: "failed", missing: "missing"}, m.needingPerson())
	assert.Len(t, m.Critical("a payout has failed"), 2)
	m.awaitMail(failing, "9,000")

	m.sell(cakes, 3)
	m.PassToMonday()
	assert.Equal(t, amounts{Sales: 30_000, Fee: 3000, Payable: 27_000}, amountsOf(failing.AwaitStatements("sent", "failed")[0]))
	m.runPayouts()
	failing.AwaitStatements("paid", "failed")
	assert.Equal(t, api.Earnings{Balance: 9000, InPayouts: 9000}, m.earnings(failing))

	h.Refused(t, h.ErrorOf(m.Operator.SettlePayout(ctx, missing, 1)), http.StatusConflict, "amount_changed")
	for range 2 {
		h.Must(m.Operator.With("Idempotency-Key", "by-bank").SettlePayout(ctx, missing, 18_000))(t)
	}
	h.Must(m.Operator.SettlePayout(ctx, failed, 9000))(t)
	assert.Empty(t, m.needingPerson())
	assert.Equal(t, []api.Earnings{{}, {}}, []api.Earnings{m.earnings(failing), m.earnings(deleted)})
	assert.Empty(t, m.transferred(deleted))

	// Someone else pays it in the console too.
	require.NoError(t, m.ChangeTransfer(ctx, failed, "release"))
	m.runPayouts()
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, api.Earnings{Balance: -9000, Carried: -9000}, h.Must(failing.Earnings(ctx, failing.ID))(c))
	})
	assert.Equal(t, []int64{9000, 27_000}, m.transferred(failing))
	assert.ElementsMatch(t, []api.Difference{
		{Subject: "transfers", Cause: "transfer_missing", StoreID: deleted.ID, Reference: missing, Amount: 18_000},
		{Subject: "payouts", Cause: "paid_by_hand", StoreID: deleted.ID, Reference: missing, Amount: 18_000},
		{Subject: "payouts", Cause: "paid_by_hand", StoreID: failing.ID, Reference: failed, Amount: 9000},
	}, h.Must(m.Operator.Month(ctx, month))(t).Differences)
}

func TestATransferOnAnAccountThatCanNoLongerBeAskedIsNotCalledMissing(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop, month := m.OpenShopOnMarketplace(), m.month()
	cakes := shop.Sell(cake())
	m.sell(cakes, 1)
	m.PassToMonday()
	earlier := shop.AwaitStatements("sent")[0].ID
	m.OpenMarketplace()
	require.NoError(t, m.RevokeSecret(ctx, m.account))
	m.Corrupt() // The closing audit cannot ask about the first sale.

	h.Refused(t, h.ErrorOf(m.Operator.RefreshPayout(ctx, earlier)), http.StatusServiceUnavailable, "dependency_unavailable")
	m.sell(cakes, 2)
	m.PassToMonday()
	shop.AwaitStatements("sent", "sent")
	m.runPayouts()
	shop.AwaitStatements("paid", "sent")
	for _, difference := range h.Must(m.Operator.Month(ctx, month))(t).Differences {
		assert.Equal(t, "unverified", difference.Cause)
	}
}

func TestTestSalesAreNeverPaidOutInRealMoney(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	w.Reconfigure(devstack.Settings{"PORTONE_ALLOW_TEST_CHANNEL": "true"})
	m := openMarket(t, w)
	shop := m.OpenShopOnMarketplace()
	m.sell(shop.Sell(cake()), 1)
	m.Reconfigure(devstack.Settings{"PORTONE_ALLOW_TEST_CHANNEL": "false"})
	require.NoError(t, m.Operator.SetMarketplaceAccount(ctx, m.account))

	m.PassToMonday()
	held := shop.AwaitStatements("held")[0]
	assert.Equal(t, "partner_service_unusable", held.Payout.Obstacle)
	assert.Empty(t, m.transferred(shop))
	assert.Equal(t, "paid_by_hand", h.Must(m.Operator.SettlePayout(ctx, held.ID, 9000))(t).Status)
	m.Corrupt() // The closing audit cannot ask for transfers.
}

func TestASuspensionHoldsPayoutsWhichAreNettedBeforeTheirRelease(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop := m.OpenShopOnMarketplace()
	cakes := shop.Sell(cake())
	m.sell(cakes, 1)
	m.PassToMonday()
	sent := shop.AwaitStatements("sent")[0].ID
	order := m.sell(cakes, 5)

	require.NoError(t, m.Operator.Do(ctx, http.MethodPost, m.ops("/stores/"+shop.ID+"/suspend"), map[string]string{"reason": "Complaints"}, http.StatusOK))
	assert.Equal(t, map[string]string{sent: "sent"}, m.needingPerson())
	require.NoError(t, m.ChangeTransfer(ctx, sent, "withhold"))
	assert.Equal(t, "withheld", h.Must(m.Operator.RefreshPayout(ctx, sent))(t).Status)
	m.PassToMonday()
	held := shop.AwaitStatements("held", "held")[0].ID
	assert.Equal(t, "pending", h.Must(m.Operator.RefreshPayout(ctx, held))(t).Status)
	m.refundAsOperator(order, cakes, 2)
	m.PassToMonday()
	assert.Equal(t, amounts{Refunds: 20_000, Fee: -2000, Payable: -18_000}, amountsOf(shop.AwaitStatements("due", "held", "held")[0]))
	assert.Equal(t, []int64{9000}, m.transferred(shop))

	require.NoError(t, m.Operator.Do(ctx, http.MethodPost, m.ops("/stores/"+shop.ID+"/unsuspend"), nil, http.StatusOK))
	require.NoError(t, m.ChangeTransfer(ctx, sent, "release"))
	m.Pass(5 * time.Minute)
	shop.AwaitStatements("settled", "sent", "sent")
	assert.Equal(t, []int64{9000, 27_000}, m.transferred(shop))
}

func TestAStoreWithABalanceIsErasedOnlyOnceItIsPaid(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop, month := m.OpenShopOnMarketplace(), m.month()
	m.sell(shop.Sell(cake()), 1)
	require.NoError(t, shop.Do(ctx, http.MethodPost, shop.Main("/me/withdrawal"), nil, http.StatusAccepted))
	m.Corrupt() // The closing check would look for the order with the seller's token.
	bystander := m.Seller()
	bystanderID := h.Must(bystander.Me(ctx))(t).ID
	require.NoError(t, bystander.Do(ctx, http.MethodPost, shop.Main("/me/withdrawal"), nil, http.StatusAccepted))

	m.Pass(week + day)
	m.AwaitCount(devstack.MainBackend, 1, "accounts WHERE id = $1 AND erased_at IS NOT NULL", bystanderID)
	m.AwaitCount(devstack.MainBackend, 1, "payouts WHERE status = 'sent'")
	m.AwaitCount(devstack.MainBackend, 1, "stores WHERE id = $1 AND erased_at IS NULL", shop.ID)

	m.runPayouts()
	m.AwaitCount(devstack.MainBackend, 1, "stores WHERE id = $1 AND erased_at IS NOT NULL", shop.ID)
	m.AwaitQuiet()
	m.Pass(31 * day)
	m.AwaitCount(devstack.PaymentBackend, 0, "payout_accounts")
	closed := h.Must(m.Operator.Month(ctx, month))(t)
	assert.True(t, closed.Agrees, "%+v", closed)
	assert.Equal(t, api.SampleRegistration.Number, closed.Stores[0].RegistrationNumber)
	assert.True(t, h.Must(m.Operator.Audit(ctx))(t).Holds)
}
