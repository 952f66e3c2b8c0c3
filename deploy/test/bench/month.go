package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
)

const (
	monthStores, monthOrders = 20_000, 500_000
	// monthAccounts share the payments, since the sandbox reads all of an account's for each page of its listing.
	monthAccounts = 50
	monthPayouts  = 4 * monthStores
	payoutAmount  = 30_000
	monthMemoryMB = 100
	// orderGap fits the orders into the shortest month.
	orderGap = 4 * time.Second
)

// busyMonth is last month, in which every store has sold on the marketplace's account and has been paid four times.
type busyMonth struct {
	*rig
	start, firstMonday time.Time
	accounts           []string
	shop               api.Shop
	sale               api.Order
}

func closeMonth(l *lab) (results []result) {
	m := newBusyMonth(l)
	m.fillDatabases()
	m.fillSandbox()
	m.Override(devstack.Settings{"JOB_INTERVAL": "1h"})
	check(m.Resume(m.ctx))
	m.awaitHealth()

	operator, address, began := m.As(m.info.OperatorToken), m.MainURL+"/api/ops/finance/months/"+m.start.Format("2006-01"), time.Now()
	sheet := must(operator.Send(m.ctx, http.MethodGet, address+".csv", nil))
	expect(bytes.Count(sheet.Body, []byte("\n")) == 1+monthStores, "the CSV lacks stores")
	progress("the CSV took %.1f s", time.Since(began).Seconds())

	// The usual client would not wait long enough.
	request := must(http.NewRequestWithContext(m.ctx, http.MethodGet, address, http.NoBody))
	request.Header.Set("Authorization", "Bearer "+m.info.OperatorToken)
	response, err := http.DefaultClient.Do(request)
	check(err)
	defer response.Body.Close()
	var month api.Month
	check(json.NewDecoder(response.Body).Decode(&month))
	progress("with the comparison, %.0f s", time.Since(began).Seconds())
	expect(month.Agrees && len(month.Stores) == monthStores && month.Portone.Charges == monthOrders*m.sale.Total && month.Portone.Payouts == monthPayouts*payoutAmount,
		"PortOne has %+v, and the differences start with %+v", month.Portone, month.Differences[:min(3, len(month.Differences))])

	for _, service := range devstack.Services {
		results = append(results, result{what: "A month of 500,000 orders, memory of " + string(service), unit: "MB", ours: m.peakMB(service), target: atMost(monthMemoryMB)})
	}
	return results
}

func newBusyMonth(l *lab) *busyMonth {
	m, now := &busyMonth{rig: l.startStack()}, time.Now().In(time.FixedZone("KST", 9*60*60))
	m.start = time.Date(now.Year(), now.Month()-1, 1, 0, 0, 0, 0, now.Location())
	m.firstMonday = m.start.AddDate(0, 0, (8-int(m.start.Weekday()))%7)
	for range monthAccounts {
		merchant := must(m.NewMerchant(m.ctx))
		check(m.As(m.info.OperatorToken).SetMarketplaceAccount(m.ctx, merchant))
		m.accounts = append(m.accounts, merchant.PortoneStoreID)
	}
	m.shop = must(m.OpenShopOnMarketplace(m.ctx, api.Person{Role: api.Seller, Name: "seller"}, api.NoonBakery(now), api.Bread(1)))
	m.sale = must(m.buy(m.newCustomer(), m.shop))
	m.awaitQuiet()
	for _, name := range []string{string(devstack.MainBackend), string(devstack.PaymentBackend), "sandbox"} {
		must(m.Processes(name)).Stop()
	}
	return m
}

func (m *busyMonth) fillDatabases() {
	payment := &rig{ctx: m.ctx, db: must(pgxpool.New(m.ctx, m.info.PaymentDatabaseURL))}
	defer payment.db.Close()
	store, at := storeIDs.sql(fmt.Sprint("n % ", monthStores)), fmt.Sprintf("to_timestamp(%d + n * %g)", m.start.Unix(), orderGap.Seconds())
	payment.copyRow("payments", "id", m.sale.PaymentID, monthOrders, changes{
		"id": "'COPY' || n", "order_id": orderIDs.sql("n"), "store_id": store, "changed_at": at,
		"portone_store_id": fmt.Sprintf("('{%s}'::text[])[1 + n %% %d]", strings.Join(m.accounts, ","), monthAccounts),
	})
	m.copyShop(m.shop, monthStores, monthStores, changes{}, changes{})
	m.copyRow("journal", "reference", m.sale.PaymentID, monthOrders, changes{"reference": "'COPY' || n", "store_id": store, "booked_at": at})

	monday := fmt.Sprintf("(date '%s' + n / %d * 7)", m.firstMonday.Format(time.DateOnly), monthStores)
	m.copyRow("journal", "reference", m.sale.PaymentID, monthPayouts, changes{
		"reference": store + " || '-' || " + monday, "kind": "'payout'", "store_id": store, "booked_at": monday + " + time '12:00'", "vat": "0",
		"amount": fmt.Sprint(payoutAmount), "store": fmt.Sprint(payoutAmount), "bank": fmt.Sprint(-payoutAmount), "gateway": "0",
	})
	m.exec(fmt.Sprintf("INSERT INTO payouts SELECT %s, %s - 7, %d, 0, 'paid', '', true, %[2]s + time '12:00', 1, NULL, 0 FROM generate_series(0, %[4]d) n",
		store, monday, payoutAmount, monthPayouts-1))
	m.exec("VACUUM ANALYZE")
	payment.exec("VACUUM ANALYZE")
}

// sandboxRow is a line in one of the sandbox's files.
type sandboxRow struct {
	Key   string         `json:"key"`
	Value map[string]any `json:"value"`
}

// addToSandbox gives change the file's last row, count times over.
func (m *busyMonth) addToSandbox(table string, count int, change func(n int, row *sandboxRow)) {
	path, row := filepath.Join(m.home, "data", "sandbox", table+".jsonl"), sandboxRow{}
	for line := range bytes.Lines(must(os.ReadFile(path))) {
		check(json.Unmarshal(line, &row))
	}
	file := must(os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0))
	for n := range count {
		change(n, &row)
		check(json.NewEncoder(file).Encode(row))
	}
	check(file.Close())
}

func (m *busyMonth) fillSandbox() {
	m.addToSandbox("payments", monthOrders, func(n int, row *sandboxRow) {
		id, account, at := fmt.Sprint("COPY", n), m.accounts[n%monthAccounts], m.start.Add(time.Duration(n)*orderGap).UTC()
		row.Key = account + "/" + id
		maps.Copy(row.Value, map[string]any{"id": id, "storeId": account, "requestedAt": at, "updatedAt": at, "statusChangedAt": at, "paidAt": at})
	})
	live := m.accounts[monthAccounts-1] + "/false/"
	m.addToSandbox("partners", monthStores, func(n int, row *sandboxRow) { row.Key, row.Value["id"] = live+storeIDs.id(n), storeIDs.id(n) })
	m.addToSandbox("transfers", monthPayouts, func(n int, row *sandboxRow) {
		store, date := storeIDs.id(n%monthStores), m.firstMonday.AddDate(0, 0, n/monthStores*7).Format(time.DateOnly)
		row.Key, row.Value = live+store+"-"+date, map[string]any{
			"id": store + "-" + date, "partnerId": store, "settlementAmount": payoutAmount, "settlementDate": date, "status": "PAID_OUT", "mode": live,
		}
	})
}
