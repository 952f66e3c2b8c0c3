package main

import (
	"fmt"
	"strings"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const (
	ordersPerStore = 1000
	reportReads    = 500
	// daysOfOrders stays within the week after which orders leave PostgreSQL.
	daysOfOrders = 5
)

// archive is stores of 1,000 collected orders each, whose rows are interleaved as they would be in life.
type archive struct {
	*rig
	seller api.Client
}

func newArchive(l *lab, orders int) archive {
	r := l.startStack()
	s, stores := r.openShop(), orders/ordersPerStore
	customer := r.newCustomer()
	original := must(customer.Order(r.ctx, must(r.buy(customer, s)).ID))
	must(s.Seller.Redeem(r.ctx, s.ID, original.PickupCode))
	r.copyShop(s, stores, stores, changes{}, changes{})
	r.copyCustomer(buyers)

	store, day := storeIDs.sql(fmt.Sprint("n % ", stores)), fmt.Sprintf("business_date - (%d - n) / %d", orders-1, orders/daysOfOrders)
	earlier := fmt.Sprintf(" - (%d - n) * interval '%d days' / %[1]d", orders, daysOfOrders)
	copies := copiedOrder(buyers)
	copies["store_id"], copies["business_date"], copies["placed_at"] = store, day, "placed_at"+earlier
	r.copyRow("orders", "id", original.ID, orders, copies)
	r.copyRow("sales_ledger", "order_id", original.ID, orders, changes{
		"store_id": store, "business_date": day, "recorded_at": "recorded_at" + earlier, "order_id": copies["id"], "payment_id": copies["payment_id"],
	})
	r.copyRow("sales_tallies", "order_id", original.ID, orders, changes{
		"store_id": store, "recorded_on": strings.Replace(day, "business_date", "recorded_on", 1), "order_id": copies["id"],
	})
	r.exec("VACUUM ANALYZE orders, sales_ledger, sales_tallies")
	r.exec("CHECKPOINT")
	progress("%d orders are stored", orders)
	return archive{r, s.Seller}
}

func (a archive) list() float64 {
	return p99(reportReads, func() {
		orders := must(api.Get[api.Page[struct{}]](a.ctx, a.seller, a.Main("/seller/stores/%s/orders", storeIDs.id(0))))
		expect(len(orders.Items) == 20, "a page has %d orders", len(orders.Items))
	})
}

func (a archive) settle() float64 {
	from, to := time.Now().AddDate(0, 0, -daysOfOrders-1).Format(time.DateOnly), time.Now().AddDate(0, 0, 1).Format(time.DateOnly)
	return p99(reportReads, func() {
		settlement := must(api.Get[struct{ Gross int }](a.ctx, a.seller, a.Main("/seller/stores/%s/settlement?from=%s&to=%s", storeIDs.id(0), from, to)))
		expect(settlement.Gross == ordersPerStore*6930, "the settlement's gross is %d", settlement.Gross)
	})
}

func listAndSettle(l *lab) []result {
	large, small := newArchive(l, 1_000_000), newArchive(l, 100_000)
	const unit = "ms"
	figures := inTurn(unit,
		side{"list, 1,000,000 orders", large.list}, side{"list, 100,000 orders", small.list},
		side{"settlement, 1,000,000 orders", large.settle}, side{"settlement, 100,000 orders", small.settle})
	return []result{
		{"Order list among 1,000,000 orders, p99", unit, figures[0], figures[1], atMost(2)},
		{"Settlement among 1,000,000 orders, p99", unit, figures[2], figures[3], atMost(2)},
	}
}
