package main

import (
	"fmt"
	"time"
)

const closingsPerRun = 5

// copiedOrder gives each copy of an order its own ids and code.
func copiedOrder(customers int) changes {
	return changes{
		"id": orderIDs.sql("n"), "payment_id": "'copy-' || n", "pickup_code": "lpad(n::text, 8, '0')",
		"customer_id": customerIDs.sql(fmt.Sprint("n % ", customers)),
	}
}

func closeStore(l *lab) []result {
	r := l.startStack()
	r.copyCustomer(buyers)
	original := must(r.buy(r.newCustomer(), r.openShop()))

	closeWith := func(orders int) float64 {
		s := r.openShop()
		copies := copiedOrder(buyers)
		copies["store_id"] = "'" + s.ID + "'"
		copies["lines"] = fmt.Sprintf(`jsonb_set(lines, '{0,product_id}', '"%s"')`, s.ProductIDs[0])
		r.copyRow("orders", "id", original.ID, orders, copies)
		r.exec("UPDATE offers SET sold = $1 WHERE store_id = $2", orders, s.ID)
		time.Sleep(500 * time.Millisecond) // Both sizes start from an idle machine.

		started := time.Now()
		check(s.Seller.CloseStore(r.ctx, s.ID, "out of food"))
		took := time.Since(started)
		// PortOne knows nothing of the copies, so they go before they are refunded.
		r.exec("DELETE FROM orders WHERE store_id = $1", s.ID)
		return milliseconds(took)
	}
	typical := func(orders int) func() float64 {
		return func() float64 {
			times := make([]float64, closingsPerRun)
			for i := range times {
				times[i] = closeWith(orders)
			}
			return percentile(times, 50)
		}
	}
	closeWith(10)

	const unit = "ms"
	figures := inTurn(unit, side{"10,000 orders", typical(10_000)}, side{"10 orders", typical(10)})
	return []result{{"Close a store with 10,000 paid orders", unit, figures[0], figures[1], atMost(2)}}
}
