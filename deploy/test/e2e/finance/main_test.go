package finance

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

const day, week = 24 * time.Hour, 7 * 24 * time.Hour

func TestMain(m *testing.M) { h.Main(m) }

// market is a marketplace with its own account and a commission of 10%, at noon on the first Monday of a month.
type market struct {
	*h.IsolatedWorld
	t        *testing.T
	account  api.Merchant
	customer *h.Customer
}

func openMarket(t *testing.T, w *h.IsolatedWorld) market {
	t.Helper()
	now := w.Time().In(h.Korea)
	monday := time.Date(now.Year(), now.Month()+1, 1, 12, 0, 0, 0, h.Korea)
	for monday.Weekday() != time.Monday {
		monday = monday.Add(day)
	}
	w.PassUntil(monday)
	require.NoError(t, w.Operator.SetCommission(t.Context(), api.Commission{BasisPoints: 1000}))
	return market{IsolatedWorld: w, t: t, account: w.OpenMarketplace(), customer: w.Customer()}
}

// cake sells for 10,000 won.
func cake() api.Product {
	product := h.Bread(99)
	product.Name, product.ListPrice, product.DiscountPercent = "Cake", 20_000, 50
	return product
}

// sell ends with the pickup. It waits for the store's day, which a jump of the clock has just begun.
func (m market) sell(item h.Item, quantity int) api.Order {
	m.t.Helper()
	var order api.Order
	h.Eventually(m.t, func(t *assert.CollectT) {
		order = h.Must(m.customer.PlaceOrder(m.t.Context(), item.Shop.ID, item.Times(quantity)))(t)
	})
	order = m.customer.PayFor(order)
	h.Must(item.Shop.Redeem(m.t.Context(), item.Shop.ID, order.PickupCode))(m.t)
	return order
}

func (m market) refund(order api.Order, item h.Item, quantity int, outcome api.RefundStatus) {
	m.t.Helper()
	h.Must(item.Shop.RefundUnits(m.t.Context(), item.Shop.ID, order.ID, api.RefundRequest{Lines: []api.Line{item.Times(quantity)}}))(m.t)
	m.customer.AwaitRefund(order, outcome)
}

func (m market) refundAsOperator(order api.Order, item h.Item, quantity int) {
	m.t.Helper()
	request := api.RefundRequest{Lines: []api.Line{item.Times(quantity)}, Reason: "Stale"}
	h.Must(api.Post[api.Order](m.t.Context(), m.Operator, m.ops("/orders/"+order.ID+"/refund"), request))(m.t)
	m.customer.AwaitRefund(order, api.RefundCompleted)
}

// runPayouts also lets the longest wait between two questions to PortOne pass.
func (m market) runPayouts() {
	m.t.Helper()
	require.NoError(m.t, m.RunPayouts(m.t.Context()))
	m.Pass(5 * time.Minute)
}

// transferred returns the amounts that PortOne has for the shop, oldest first.
func (m market) transferred(shop *h.Shop) (amounts []int64) {
	m.t.Helper()
	for _, transfer := range h.Must(m.Transfers(m.t.Context()))(m.t) {
		if transfer.PartnerID == shop.ID {
			amounts = append(amounts, transfer.Amount)
		}
	}
	return amounts
}

func (m market) earnings(shop *h.Shop) api.Earnings {
	m.t.Helper()
	return h.Must(shop.Earnings(m.t.Context(), shop.ID))(m.t)
}

func (m market) month() string { return m.Time().In(h.Korea).Format("2006-01") }

func (m market) ops(path string) string { return m.MainURL + "/api/ops" + path }

func (m market) awaitMail(shop *h.Shop, text string) {
	m.t.Helper()
	address := m.Sandbox("/mail?to=%s", url.QueryEscape(h.Must(shop.Me(m.t.Context()))(m.t).Email))
	h.Eventually(m.t, func(t *assert.CollectT) {
		assert.Contains(t, fmt.Sprint(h.Must(api.Get[api.Page[struct{ Text string }]](m.t.Context(), m.Client, address))(t).Items), text)
	})
}

// needingPerson returns the status of each payout that waits for an operator, by its id.
func (m market) needingPerson() map[string]string {
	m.t.Helper()
	statuses := map[string]string{}
	for _, payout := range h.Must(m.Operator.Payouts(m.t.Context(), ""))(m.t) {
		statuses[payout.ID] = payout.Status
	}
	return statuses
}

// amounts are those of a statement that a seller looks at.
type amounts struct{ Sales, Refunds, Fee, CarriedIn, Payable int64 }

func amountsOf(s api.Statement) amounts {
	return amounts{s.Sales, s.Refunds, s.Fee, s.CarriedIn, s.Payable}
}

// readCSV returns each row's cells by their column.
func readCSV(t *testing.T, client api.Client, address string) (rows []map[string]string) {
	t.Helper()
	answer := h.Must(client.Send(t.Context(), http.MethodGet, address, nil))(t)
	require.NoError(t, answer.Err(http.StatusOK))
	records := h.Must(csv.NewReader(bytes.NewReader(bytes.TrimPrefix(answer.Body, []byte("\ufeff")))).ReadAll())(t)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func column(rows []map[string]string, name string) (cells []string) {
	for _, row := range rows {
		cells = append(cells, row[name])
	}
	return cells
}
