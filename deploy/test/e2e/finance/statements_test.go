package finance

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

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

	h.Must(api.Post[api.Order](ctx, m.Operator, m.ops("/orders/"+first.ID+"/refund"), api.RefundRequest{Lines: []api.Line{cakes.Times(1)}, Reason: "stale"}))(t)
	m.customer.AwaitRefund(first, api.RefundCompleted)
	m.PassToMonday()
	both := shop.AwaitStatements("sent", "paid")
	assert.Equal(t, amounts{Sales: 50_000, Refunds: 10_000, Fee: 4_000, Payable: 36_000}, amountsOf(both[0]))
	assert.Equal(t, amountsOf(issued), amountsOf(both[1]))
	assert.Equal(t, lines, readCSV(t, shop.Client, address))
	assert.Equal(t, []int64{18_000, 36_000}, m.transferred(shop))
}
