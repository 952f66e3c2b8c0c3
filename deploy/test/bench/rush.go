package main

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const (
	rushBuyers = 2000
	rushStores = 20
	rushUnits  = 100
	rushLasts  = 10 * time.Second
	// bystanderPause is between the orders at the store that has no rush.
	bystanderPause = 20 * time.Millisecond
)

// onSchedule starts each operation at its time whatever has become of the others, and returns the milliseconds from then to its end.
func onSchedule(count int, operation func(i int)) []float64 {
	times, start := make([]float64, count), time.Now()
	var running sync.WaitGroup
	for i := range count {
		due := start.Add(rushLasts * time.Duration(i) / time.Duration(count))
		time.Sleep(time.Until(due))
		running.Go(func() {
			operation(i)
			times[i] = milliseconds(time.Since(due))
		})
	}
	running.Wait()
	return times
}

func eveningRush(l *lab) []result {
	const calmOrders = int(rushLasts / bystanderPause)
	r := l.startStack()
	check(r.As(r.info.OperatorToken).SetCommission(r.ctx, api.Commission{BasisPoints: 1000}))
	market, calm := newShopping(r), r.openShop()
	var calmTurn, failures, missold atomic.Int64
	note := func(err error) {
		if problem, answered := errors.AsType[*api.Problem](err); err != nil && (!answered || problem.Code != "sold_out") {
			failures.Add(1)
			progress("%v", err)
		}
	}
	bystanders := func() float64 {
		return percentile(onSchedule(calmOrders, func(int) {
			token := market.tokens[rushBuyers+int(calmTurn.Add(1))%(buyers-rushBuyers)]
			_, err := r.As(token).PlaceOrder(r.ctx, calm.ID, api.Line{ProductID: calm.ProductIDs[0], Quantity: 1})
			note(err)
		}), 99)
	}
	rush := func() (p99 float64) {
		shops := market.shops[:rushStores]
		for _, shop := range shops {
			must(shop.Seller.SetStock(r.ctx, shop.ID, time.Time{}, api.Count{ProductID: shop.ProductIDs[0], Available: rushUnits / rushStores}))
		}
		const paid = "SELECT count(*) FROM orders WHERE status = 'paid'"
		before := r.count(paid)
		var both sync.WaitGroup
		both.Go(func() { p99 = bystanders() })
		onSchedule(rushBuyers, func(i int) {
			_, err := r.buy(r.As(market.tokens[i]), shops[i%rushStores])
			note(err)
		})
		both.Wait()
		r.awaitQuiet()
		sold := r.count(paid) - before
		missold.Add(int64(max(sold-rushUnits, rushUnits-sold)))
		return p99
	}

	const unit = "ms at p99"
	figures := inTurn(unit, side{"in the rush", rush}, side{"quiet", bystanders})
	return []result{
		{"Evening rush: sold other than 100", "units", float64(missold.Load()), 0, atMost(0)},
		{"Evening rush: failures", "requests", float64(failures.Load()), 0, atMost(0)},
		{"Evening rush: an order at another store", unit, figures[0], figures[1], atMost(3)},
	}
}
