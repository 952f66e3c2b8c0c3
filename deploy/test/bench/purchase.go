package main

import (
	"fmt"
	"sync/atomic"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const buyers = 5000

// buy has PortOne's webhook arrive beside the confirmation.
func (r *rig) buy(customer api.Client, s api.Shop) (api.Order, error) {
	order, err := customer.Purchase(r.ctx, s.ID, api.Line{ProductID: s.ProductIDs[0], Quantity: 1}, api.WithWebhook)
	if err == nil && order.Status != api.Paid {
		err = fmt.Errorf("a confirmed order is %q", order.Status)
	}
	return order, err
}

// awaitQuiet waits for the events and mails that follow the answers, so that they slow no other run.
func (r *rig) awaitQuiet() time.Duration {
	return await("events and mails", func() bool {
		return r.count(`SELECT (SELECT count(*) FROM mails) + (SELECT count(*) FROM orders WHERE charged > 0)
			- (SELECT count(*) FROM processed_events WHERE topic = 'payment.captured')`) <= 0
	})
}

func wholePurchase(l *lab) []result {
	r := l.startStack()
	shops := make([]api.Shop, stores)
	for i := range shops {
		shops[i] = r.openShop()
	}
	r.copyCustomer(buyers)
	tokens := r.customerTokens(buyers)
	r.pgbench("--initialize", "--scale=10")

	var turn atomic.Int64
	buyRate := func(length time.Duration) float64 {
		defer func() { progress("events and mails were done %.1f s later", r.awaitQuiet().Seconds()) }()
		return rate(r.ctx, length, func() error {
			n := int(turn.Add(1))
			_, err := r.buy(r.As(tokens[n%buyers]), shops[(n+n/buyers)%stores])
			return err
		})
	}
	buyRate(warmUp)
	r.pgbenchRate(warmUp)

	const unit = "a second"
	figures := inTurn(unit,
		side{"purchases", func() float64 { return buyRate(10 * time.Second) }},
		side{"TPC-B", func() float64 { return r.pgbenchRate(window) }})
	return []result{{"Whole purchase", unit, figures[0], figures[1], atLeast(0.06)}}
}
