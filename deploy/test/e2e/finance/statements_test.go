package finance

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAShopWithoutAGatewayIsPaidEachWeekAndALateRefundGoesIntoTheNext(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop, monday := m.OpenShopOnMarketplace(), m.Time().In(h.Korea)
	cakes := shop.Sell(cake())
	first := m.sell(cakes, 3)
	m.refund(first, cakes, 1, api.RefundCompleted)
	assert.Len(t, h.Must(m.MerchantBooks(ctx, m.account))(t), 1)
	m.Pass(5 * day)
	m.sell(cakes, 5) // On Saturday, so its three days end in the next week.
	assert.Equal(t, api.Earnings{Balance: 63_000, Upcoming: 63_000}, m.earnings(shop))

	m.PassToMonday()
	issued := shop.AwaitStatements("sent")[0]
	assert.Equal(t, amounts{Sales: 30_000, Refunds: 10_000, Fee: 2_000, Payable: 18_000}, amountsOf(issued))
	assert.Equal(t, [2]string{monday.Format(time.DateOnly), monday.Add(6 * day).Format(time.DateOnly)}, [2]string{issued.From, issued.To})
	assert.Equal(t, api.Earnings{Balance: 63_000, Upcoming: 45_000, InPayouts: 18_000}, m.earnings(shop))
	m.runPayouts()
	shop.AwaitStatements("paid")
	assert.Equal(t, "SHINHAN 110123456789", h.Must(m.Transfers(ctx))(t)[0].PaidTo)

	address := shop.Main("/seller/stores/%s/statements/%s/lines.csv", shop.ID, issued.ID)
	lines := readCSV(t, shop.Client, address)
	assert.Equal(t, []string{"carried_in", "sale", "refund"}, column(lines, "kind"))
	assert.Equal(t, []string{"0", "27000", "-9000"}, column(lines, "payable"))
	assert.Equal(t, first.Number, lines[1]["order_number"])
	h.Refused(t, m.Seller().Do(ctx, http.MethodGet, address, nil, http.StatusOK), http.StatusNotFound, "not_found")

	m.refundAsOperator(first, cakes, 1)
	m.PassToMonday()
	both := shop.AwaitStatements("sent", "paid")
	assert.Equal(t, amounts{Sales: 50_000, Refunds: 10_000, Fee: 4_000, Payable: 36_000}, amountsOf(both[0]))
	assert.Equal(t, amountsOf(issued), amountsOf(both[1]))
	assert.Equal(t, lines, readCSV(t, shop.Client, address))
	assert.Equal(t, []int64{18_000, 36_000}, m.transferred(shop))
}

func TestAShopOnItsOwnAccountIsBilledUntilItPaysOrChangesAccount(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	shop := m.OpenShop(func(store *api.Store) { store.Registration = api.SampleRegistration })
	h.Must(shop.SetPayoutAccount(ctx, shop.ID, api.SampleBankAccount))(t)
	cakes := shop.Sell(cake())
	order := m.sell(cakes, 6)
	shop.Inject(api.Faults{RefuseRefunds: 1})
	m.refund(order, cakes, 1, api.RefundFailed)
	m.Critical(order.PaymentID)
	h.Must(m.Operator.SettleRefund(ctx, m.MainURL, order.PaymentID, api.Settlement{}))(t)
	m.customer.AwaitRefund(order, api.RefundCompleted)

	m.PassToMonday()
	bill := shop.AwaitStatements("due")[0]
	assert.Equal(t, amounts{Sales: 60_000, Refunds: 10_000, Fee: 5000, Payable: -15_000}, amountsOf(bill), "the fee, and what the marketplace paid by hand")
	assert.EqualValues(t, 10_000, bill.SettledOutside)
	type billed struct{ Amount int }
	assert.Equal(t, []billed{{15_000}}, h.Must(api.All[billed](ctx, m.Operator, m.ops("/bills")))(t))

	h.Refused(t, h.ErrorOf(m.Operator.RecordStorePayment(ctx, shop.ID, 15_001)), http.StatusConflict, "amount_changed")
	mistake := h.Must(m.Operator.RecordStorePayment(ctx, shop.ID, 15_000))(t)
	shop.AwaitStatements("settled")
	h.Must(m.Operator.ReverseStorePayment(ctx, shop.ID, mistake.ID, 15_000))(t)
	h.Refused(t, h.ErrorOf(m.Operator.ReverseStorePayment(ctx, shop.ID, mistake.ID, 15_000)), http.StatusConflict, "payment_reversed")
	correction := h.Must(m.Operator.Journal(ctx, shop.ID))(t)[0]
	assert.Equal(t, []any{mistake.ID, 1, int64(-15_000)}, []any{correction.Reference, correction.Corrects, correction.Amount})
	for range 2 {
		assert.EqualValues(t, 11_000, h.Must(m.Operator.With("Idempotency-Key", "slip-1").RecordStorePayment(ctx, shop.ID, 4000))(t).Bill)
	}

	m.sell(cakes, 1)
	begun := m.customer.Hold(cakes, 2)
	m.customer.OpenWindow(begun)
	require.NoError(t, shop.SellOn(ctx, shop.ID, "marketplace"))
	h.Must(shop.Redeem(ctx, shop.ID, m.customer.PayFor(begun).PickupCode))(t)
	m.sell(cakes, 4)
	assert.Len(t, h.Must(m.MerchantBooks(ctx, m.account))(t), 1, "a payment stays with the account of its first checkout")

	m.PassToMonday()
	netted := shop.AwaitStatements("sent", "carried")[0]
	assert.Equal(t, amounts{Sales: 70_000, Fee: 7000, CarriedIn: -11_000, Payable: 22_000}, amountsOf(netted))
	assert.Equal(t, []int64{22_000}, m.transferred(shop))
}
