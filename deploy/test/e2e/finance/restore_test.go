package finance

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

func TestARestoreLosesNoTransferAndSendsNoneAgain(t *testing.T) {
	for _, servesFirst := range h.Size([]bool{false}, []bool{false, true}) {
		t.Run(fmt.Sprint("serving before recover: ", servesFirst), func(t *testing.T) {
			m := openMarket(t, h.Isolated(t))
			shop := m.OpenShopOnMarketplace()
			cakes := shop.Sell(cake())
			order := m.sell(cakes, 3)
			m.AwaitQuiet()
			since, restore := m.Time(), m.BackUp("main-postgres", "payment-postgres")

			m.refund(order, cakes, 1, api.RefundCompleted)
			m.PassToMonday()
			paid := shop.AwaitStatements("sent")[0]
			m.runPayouts()
			shop.AwaitStatements("paid")
			restore("main-postgres", "payment-postgres")
			m.Start("main-backend")
			shop.AwaitStatements("pending") // Of all three units, since the refund is lost.
			if servesFirst {
				m.Start("payment-backend")
				m.Pass(5 * time.Minute)
				shop.AwaitStatements("paid")
			}
			done := m.Subcommand(devstack.PaymentBackend, "recover", "--since", since.Format(time.RFC3339))
			require.Zero(t, done.ExitCode, done)
			assert.Equal(t, !servesFirst, strings.Contains(done.Stdout, paid.ID), done.Stdout)
			shop.AwaitStatements("paid")
			m.Start("payment-backend")
			m.customer.AwaitRefund(order, api.RefundCompleted)

			m.PassToMonday()
			assert.Equal(t, amounts{Refunds: 10_000, Fee: -1000, CarriedIn: 9000}, amountsOf(shop.AwaitStatements("settled", "paid")[0]))
			assert.Equal(t, []int64{18_000}, m.transferred(shop))
			assert.Zero(t, m.earnings(shop))
		})
	}
}

func TestARestoreRepeatsNoPayoutByHandAndKeepsABankAccountThatPortOneHas(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop := m.OpenShopOnMarketplace()
	cakes := shop.Sell(cake())
	order := m.sell(cakes, 3)
	h.Must(shop.SetPayoutAccount(ctx, shop.ID, api.BankAccount{Bank: "WOORI", Number: "1002000001111", Holder: "망원제과"}))(t)
	m.AwaitQuiet()
	since, restore := m.Time(), m.BackUp("main-postgres", "payment-postgres")

	m.refund(order, cakes, 1, api.RefundCompleted)
	m.PassToMonday()
	m.AwaitCount(devstack.PaymentBackend, 0, "payout_accounts WHERE changes_at IS NOT NULL")
	byHand := shop.AwaitStatements("sent")[0].ID
	require.NoError(t, m.ChangeTransfer(ctx, byHand, "delete"))
	h.Must(m.Operator.SettlePayout(ctx, byHand, 18_000))(t)
	m.Critical("a payout has failed")
	restore("main-postgres", "payment-postgres")
	m.Start("main-backend")
	shop.AwaitStatements("pending")
	done := m.Subcommand(devstack.PaymentBackend, "recover", "--since", since.Format(time.RFC3339))
	require.Zero(t, done.ExitCode, done)
	h.Must(m.Operator.ForceSettlePayout(ctx, byHand, 18_000))(t)
	m.Start("payment-backend")

	m.PassToMonday()
	shop.AwaitStatements("settled", "paid")
	assert.Empty(t, m.transferred(shop))
	assert.Zero(t, m.earnings(shop))
	assert.Equal(t, "1111", strings.TrimLeft(h.Must(shop.PayoutAccount(ctx, shop.ID))(t).Number, "*"))
	m.AwaitCount(devstack.MainBackend, 0, "notices WHERE kind = 'payout_account_change_failed'")
}

func TestChargesThatARestoreHasLostAreBookedUntilTheMonthAgrees(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop, other := m.OpenShopOnMarketplace(), m.OpenShopOnMarketplace()
	cakes := shop.Sell(cake())
	m.AwaitQuiet()
	since, restore := m.Time(), m.BackUp("main-postgres", "payment-postgres")
	kept, refunded := m.sell(cakes, 3), m.sell(cakes, 2)
	m.Excuse(kept)
	m.Excuse(refunded)
	restore("main-postgres", "payment-postgres")
	m.Start("main-backend")
	done := m.Subcommand(devstack.PaymentBackend, "recover", "--since", since.Format(time.RFC3339))
	require.Zero(t, done.ExitCode, done)
	m.Start("payment-backend")

	for _, command := range [][]string{
		{"keep", kept.PaymentID, "--store", other.ID},
		{"keep", kept.PaymentID, "--store", shop.ID},
		{"refund", refunded.PaymentID, "--store", "ffffffff-ffff-ffff-ffff-ffffffffffff", "--amount", "20000"},
	} {
		done := m.Subcommand(devstack.MainBackend, append([]string{"unknown-charges"}, command...)...)
		require.Zero(t, done.ExitCode, done)
	}
	h.Must(m.RefundInConsole(ctx, kept.PaymentID, 1000, true))(t)

	h.Eventually(t, func(c *assert.CollectT) {
		m.Pass(10 * time.Minute)
		month := h.Must(m.Operator.Month(ctx, m.month()))(c)
		assert.True(c, month.Agrees, "%+v", month)
		assert.Equal(c, mainapi.ComparedFigures{Charges: 50_000, Refunds: 21_000}, month.Journal)
	})
	assert.Equal(t, []int64{29_000, 0}, []int64{m.earnings(shop).Balance, m.earnings(other).Balance})
	m.AwaitCount(devstack.PaymentBackend, 0, "payments WHERE unfinished")
}
