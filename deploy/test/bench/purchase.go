package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/api/mainapi"
	"lastcall/deploy/local/devstack/install"
)

const (
	buyers       = 5000
	release      = install.FirstRelease
	buyingWindow = 15 * time.Second
)

// buy has PortOne's webhook arrive beside the confirmation.
func (r *rig) buy(customer api.Client, s api.Shop) (api.Order, error) {
	order, err := customer.Purchase(r.ctx, s.ID, api.Line{ProductID: s.ProductIDs[0], Quantity: 1}, api.WithWebhook)
	if err == nil && order.Status != api.Paid {
		err = fmt.Errorf("a confirmed order is %q", order.Status)
	}
	return order, err
}

// awaitQuiet waits for the events and mails that follow the answers.
func (r *rig) awaitQuiet() {
	await("events and mails", func() bool {
		quiet := r.count("SELECT count(*) FROM mails") == 0
		for _, service := range []string{r.PaymentURL, r.MainURL} {
			health := must(r.Health(r.ctx, service))
			quiet = quiet && health.Outbox.Pending == 0 && !slices.ContainsFunc(health.Consumers, func(c mainapi.Consumer) bool { return c.Lag == nil || *c.Lag > 0 })
		}
		return quiet
	})
}

// shopping is customers who buy from 100 stores in turn.
type shopping struct {
	*rig
	shops  []api.Shop
	tokens []string
	turn   atomic.Int64
	// p99s has that of each run, in milliseconds.
	p99s []float64
}

func newShopping(r *rig) *shopping {
	s := &shopping{rig: r}
	for range stores {
		s.shops = append(s.shops, r.openShop())
	}
	r.copyCustomer(buyers)
	s.tokens = r.customerTokens(buyers)
	s.buyRate(5 * warmUp) // Kafka's virtual machine is slow to warm up.
	s.p99s = nil
	return s
}

// buyRate counts the time until the last event and mail are done.
func (s *shopping) buyRate(length time.Duration) float64 {
	var mu sync.Mutex
	var times []float64
	started := time.Now()
	rate(s.ctx, length, func() error {
		n, began := int(s.turn.Add(1)), time.Now()
		_, err := s.buy(s.As(s.tokens[n%buyers]), s.shops[(n+n/buyers)%stores])
		mu.Lock()
		defer mu.Unlock()
		times = append(times, milliseconds(time.Since(began)))
		return err
	})
	s.awaitQuiet()
	s.p99s = append(s.p99s, percentile(times, 99))
	return float64(len(times)) / time.Since(started).Seconds()
}

func wholePurchase(l *lab) []result {
	r := l.startStack()
	check(r.As(r.info.OperatorToken).SetCommission(r.ctx, api.Commission{BasisPoints: 1000}))
	ours, released := newShopping(r), newShopping(l.startRelease(release))
	r.pgbench("--initialize", "--scale=10")
	r.pgbenchRate(warmUp)

	const unit = "a second"
	figures := inTurn(unit,
		side{"purchases", func() float64 { return ours.showingCPU(func() float64 { return ours.buyRate(buyingWindow) }) }},
		side{"release " + release, func() float64 { return released.buyRate(buyingWindow) }},
		side{"TPC-B", func() float64 { return r.pgbenchRate(window) }})
	expect(r.count("SELECT count(*) FROM journal WHERE fees <> 0") >= int(ours.turn.Load()), "the journal lacks some fees")
	return []result{
		{"Whole purchase, against the release", unit, figures[0], figures[1], atLeast(2)},
		{"Whole purchase, against the release", "ms at p99", percentile(ours.p99s, 50), percentile(released.p99s, 50), atMost(1)},
		{"Whole purchase, against TPC-B", unit, figures[0], figures[2], atLeast(0.08)},
	}
}

// showingCPU prints what each process has used for a purchase during the run.
func (s *shopping) showingCPU(run func() float64) float64 {
	names := []string{"main-backend", "payment-backend", "main-postgres", "payment-postgres", "kafka", "redis", "sandbox"}
	before, turns := s.cpuTimes(names), s.turn.Load()
	figure := run()
	var parts []string
	for i, after := range s.cpuTimes(names) {
		parts = append(parts, fmt.Sprintf("%s %.2f", names[i], milliseconds(after-before[i])/float64(s.turn.Load()-turns)))
	}
	progress("CPU for a purchase, in ms: %s", strings.Join(parts, ", "))
	return figure
}
