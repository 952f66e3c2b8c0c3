package main

import (
	"net/http"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const (
	refunds          = 2000
	gatewayLatencyMS = 100
)

func refundAll(l *lab) []result {
	r := l.startStack()
	r.copyCustomer(refunds)
	tokens := r.customerTokens(refunds)
	slowShop := func(orders int) (api.Shop, []api.Order) {
		s, paid := r.openShop(), make([]api.Order, orders)
		repeat(orders, func(n int) (err error) {
			paid[n], err = r.buy(r.As(tokens[n]), s)
			return err
		})
		r.awaitQuiet()
		check(r.SetMerchantFaults(r.ctx, s.Merchant, api.Faults{LatencyMS: gatewayLatencyMS}))
		return s, paid
	}

	closing := func() float64 {
		s, _ := slowShop(refunds)
		started := time.Now()
		check(s.Seller.CloseStore(r.ctx, s.ID, "out of food"))
		await("the refunds", func() bool {
			time.Sleep(100 * time.Millisecond) // Counting is work for the database too.
			return r.count("SELECT count(*) FROM orders WHERE store_id = $1 AND refund_status = 'completed'", s.ID) == refunds
		})
		took := time.Since(started)
		for _, books := range must(r.MerchantBooks(r.ctx, s.Merchant)) {
			expect(books.Refunded == books.Charged && books.RefundCount == 1, "PortOne's books say %+v", books)
		}
		return refunds / took.Seconds()
	}
	// The baseline does nothing but call PortOne.
	oneAtATime := func() float64 {
		s, paid := slowShop(20)
		gateway := r.With("Authorization", "PortOne "+s.Merchant.APISecret)
		started := time.Now()
		for _, order := range paid {
			check(gateway.Do(r.ctx, http.MethodPost, r.SandboxURL+"/payments/"+order.PaymentID+"/cancel", api.Raw(`{"reason":"closed"}`), http.StatusOK))
		}
		return float64(len(paid)) / time.Since(started).Seconds()
	}

	const unit = "refunds/s"
	figures := inTurn(unit, side{"closing", closing}, side{"one at a time", oneAtATime})
	return []result{{"Refund 2,000 orders, gateway at 100 ms", unit, figures[0], figures[1], atLeast(25)}}
}
