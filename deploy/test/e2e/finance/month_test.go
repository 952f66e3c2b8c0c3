package finance

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	h "lastcall/deploy/test/e2e/harness"
)

// This is the worked month of docs/finance.md.
func TestAMonthAgreesWithPortOneOrNamesEachDifferenceAndNeverChanges(t *testing.T) {
	m, ctx := openMarket(t, h.Isolated(t)), t.Context()
	now := m.Time().In(h.Korea)
	month, end := now.Format("2006-01"), time.Date(now.Year(), now.Month()+1, 1, 0, 0, 0, 0, h.Korea)
	bakery, grocer := m.OpenShopOnMarketplace(), m.OpenShop(func(store *api.Store) { store.Name = "=Grocer" })
	apples := cake()
	apples.Name, apples.TaxFree = "Apples", true
	cakes, fruit := bakery.Sell(cake()), grocer.Sell(apples)
	order := m.sell(cakes, 12)
	m.refund(order, cakes, 1, api.RefundCompleted)
	m.sell(fruit, 2)
	m.PassToMonday()
	bakery.AwaitStatements("sent")
	m.runPayouts()
	bakery.AwaitStatements("paid")

	soFar := h.Must(m.Operator.Month(ctx, month))(t)
	assert.Equal(t, []bool{false, true}, []bool{soFar.Final, soFar.Agrees}, "%+v", soFar)
	assert.Equal(t, mainapi.ComparedFigures{Charges: 140_000, Refunds: 10_000, Transfers: 99_000, Payouts: 99_000}, soFar.Portone)
	assert.Equal(t, []mainapi.MonthStore{
		{
			StoreID: bakery.ID, Name: "Mangwon Bakery", RegistrationNumber: "123-45-67891",
			Sales: 120_000, Refunds: 10_000, SupplyValue: 100_000, Vat: 10_000, Fees: 11_000, FeeVat: 1000, Payouts: 99_000,
		},
		{StoreID: grocer.ID, Name: "=Grocer", Sales: 20_000, OwnSales: 20_000, ExemptSales: 20_000, Fees: 2000, FeeVat: 182, Balance: -2000},
	}, soFar.Stores)
	rows := readCSV(t, m.Operator, m.ops("/finance/months/"+month+".csv"))
	assert.Equal(t, [][]string{{"Mangwon Bakery", "'=Grocer"}, {"0", "-2000"}}, [][]string{column(rows, "name"), column(rows, "balance")})

	m.PassUntil(end.Add(-4 * time.Minute))
	m.Inject(api.Faults{RefuseRefunds: 1})
	m.refund(order, cakes, 2, api.RefundFailed)
	m.Critical(order.PaymentID)
	night := m.OpenShopOnMarketplace()
	late := m.customer.Hold(night.Sell(cake()), 3)
	window := m.customer.OpenWindow(late)
	m.Stop("payment-backend")
	m.customer.Attempt(api.Attempt{PortOne: window, Webhook: new(false)})
	m.PassUntil(end)
	m.Start("payment-backend")
	h.Must(m.customer.Confirm(ctx, late.PaymentID))(t)
	m.customer.Await(late, api.Paid)

	closed := h.Must(m.Operator.Month(ctx, month))(t)
	assert.Equal(t, []bool{true, true, false}, []bool{closed.Final, closed.Complete, closed.Agrees})
	assert.ElementsMatch(t, []api.Difference{
		{Subject: "refunds", Cause: "refund_owed", StoreID: bakery.ID, Reference: order.PaymentID, Amount: 20_000},
		{Subject: "charges", Cause: "across_midnight", StoreID: night.ID, Reference: late.PaymentID, Amount: -30_000},
	}, closed.Differences)
	assert.Equal(t, mainapi.MonthStore{
		StoreID: bakery.ID, Name: "Mangwon Bakery", RegistrationNumber: "123-45-67891",
		Sales: 120_000, Refunds: 30_000, SupplyValue: 81_818, Vat: 8182, Fees: 9000, FeeVat: 818, Payouts: 99_000, Balance: -18_000,
	}, closed.Stores[0])

	h.Must(m.Operator.RetryRefund(ctx, m.MainURL, order.PaymentID))(t)
	m.customer.AwaitRefund(order, api.RefundCompleted)
	renamed := h.Must(api.Get[api.Store](ctx, bakery.Client, bakery.Main("/seller/stores/%s", bakery.ID)))(t)
	renamed.Registration.Number = "220-81-62517"
	require.NoError(t, bakery.Do(ctx, http.MethodPut, bakery.Main("/seller/stores/%s", bakery.ID), renamed, http.StatusOK))
	again, next := h.Must(m.Operator.Month(ctx, month))(t), h.Must(m.Operator.Month(ctx, end.Format("2006.1")))(t)
	assert.Equal(t, closed.Stores, again.Stores)
	assert.ElementsMatch(t, closed.Differences, again.Differences)
	assert.Equal(t, "220-81-62517", next.Stores[0].RegistrationNumber)
	assert.Equal(t, closed.Totals.Balance, next.Totals.OpeningBalance)
	assert.ElementsMatch(t, []api.Difference{
		{Subject: "refunds", Cause: "refund_owed_before", StoreID: bakery.ID, Reference: order.PaymentID, Amount: -20_000},
		{Subject: "charges", Cause: "across_midnight", StoreID: night.ID, Reference: late.PaymentID, Amount: 30_000},
	}, next.Differences)

	m.Inject(api.Faults{Down: true})
	blind := h.Must(m.Operator.Month(ctx, month))(t)
	assert.Equal(t, []bool{false, false}, []bool{blind.Complete, blind.Agrees})
	assert.Equal(t, closed.Stores, blind.Stores)
	h.Refused(t, h.ErrorOf(m.Operator.Month(ctx, "2027-13")), http.StatusUnprocessableEntity, "invalid_input")

	for _, change := range []string{"UPDATE journal SET amount = 0", "DELETE FROM journal", "DELETE FROM statements"} {
		assert.Error(t, h.ErrorOf(m.SQL(devstack.MainBackend).Exec(ctx, change)), change)
	}
}
