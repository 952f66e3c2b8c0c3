package main

import (
	"fmt"
	"time"

	"lastcall/deploy/local/devstack/api"
)

// readChain holds the first page for all of an owner's stores against a tenth of what it would cost to ask each store.
func readChain(l *lab) (results []result) {
	const stores, reads, unit = 500, 100, "ms"
	a := newArchive(l, stores*ordersPerStore)
	period := fmt.Sprintf("?from=%s&to=%s", time.Now().AddDate(0, 0, -daysOfOrders-1).Format(time.DateOnly), time.Now().AddDate(0, 0, 1).Format(time.DateOnly))
	read := func(path string) func() float64 {
		return func() float64 {
			return p99(reads, func() { must(api.Get[struct{}](a.ctx, a.seller, a.Main("/seller")+path)) })
		}
	}
	for _, view := range [][2]string{{"orders", ""}, {"dashboard", ""}, {"settlement", period}} {
		name, path := view[0], "/"+view[0]+view[1]
		figures := inTurn(unit, side{name + ", all stores", read(path)}, side{name + ", one store", read("/stores/" + storeIDs.id(0) + path)})
		results = append(results, result{fmt.Sprintf("A chain's %s at %d stores, p99", name, stores), unit, figures[0], figures[1], atMost(stores / 10)})
	}
	return results
}
