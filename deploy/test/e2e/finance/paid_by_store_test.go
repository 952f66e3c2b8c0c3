package finance

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// settleOneOfSix sells six cakes, and has one paid back by hand.
func (m market) settleOneOfSix(shop *h.Shop) api.Order {
	m.t.Helper()
	cakes := shop.Sell(cake())
	order := m.sell(cakes, 6)
	m.Inject(api.Faults{RefuseRefunds: 1})
	m.refund(order, cakes, 1, api.RefundFailed)
	m.Critical(order.PaymentID)
	h.Must(m.Operator.SettleRefund(m.t.Context(), m.MainURL, order.PaymentID, api.Settlement{}))(m.t)
	m.customer.AwaitRefund(order, api.RefundCompleted)
	return order
}

func (m market) notePaidByStore(order api.Order, amount int64) error {
	return h.ErrorOf(m.Operator.SetPaidByStore(m.t.Context(), order.PaymentID, amount))
}

func TestAStoreThatPaysARefundItselfPaysItOnce(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	own, hosted, month := m.OpenShop(), m.OpenShopOnMarketplace(), m.month()
	ofOwn, ofHosted := m.settleOneOfSix(own), m.settleOneOfSix(hosted)

	h.Refused(t, m.notePaidByStore(ofOwn, 10_001), http.StatusConflict, "amount_changed")
	for _, amount := range []int64{10_000, 4000, 10_000, 10_000} {
		assert.NoError(t, m.notePaidByStore(ofOwn, amount))
	}
	m.PassToMonday()
	assert.EqualValues(t, -5000, own.AwaitStatements("due")[0].Payable, "the fee for five cakes")
	assert.EqualValues(t, 45_000, hosted.AwaitStatements("sent")[0].Payable)

	// The other store says so only when its order has left PostgreSQL.
	m.Pass(2 * day)
	m.AwaitCount(devstack.MainBackend, 0, "orders WHERE id = $1", ofHosted.ID)
	for range 2 {
		noted := m.Subcommand(devstack.MainBackend, "refunds", "paid-by-store", ofHosted.PaymentID, "--amount", "10000")
		assert.Contains(t, noted.Stdout, `"paid_by_store": 10000`)
	}
	m.PassToMonday()
	assert.EqualValues(t, 10_000, hosted.AwaitStatements("sent", "sent")[0].Payable, "the marketplace still has the customer's money")

	for shop, balance := range map[*h.Shop]int64{own: -5000, hosted: 55_000} {
		assert.Equal(t, balance, m.earnings(shop).Balance)
		var bank int64
		for _, entry := range h.Must(m.Operator.Journal(ctx, shop.ID))(t) {
			for _, line := range entry.Lines {
				if line.Account == "bank" {
					bank += line.Debit - line.Credit
				}
			}
		}
		assert.Zero(t, bank)
	}
	assert.ElementsMatch(t, []string{"-5000", "55000"}, column(readCSV(t, m.Operator, m.ops("/finance/months/"+month+".csv")), "balance"))
	assert.True(t, h.Must(api.Get[struct{ Holds bool }](ctx, m.Operator, m.ops("/audit")))(t).Holds)
}
