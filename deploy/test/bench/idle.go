package main

import (
	"time"

	"lastcall/deploy/local/devstack"
)

func stayIdle(l *lab) []result {
	const settling, watched = 10 * time.Second, 40 * time.Second
	r := l.startStack()
	r.copyCustomer(1)
	must(r.buy(r.As(r.customerTokens(1)[0]), r.openShop()))
	time.Sleep(settling)

	var atPayment []statement
	atMain := r.statementsDuring(func() { atPayment = r.statementsAt(devstack.PaymentBackend, func() { time.Sleep(watched) }) })
	progress("%d statements at main-backend and %d at payment-backend, in %s", len(atMain), len(atPayment), watched)
	return []result{{"Idle, both services", "statements/s", float64(len(atMain)+len(atPayment)) / watched.Seconds(), 0, atMost(10)}}
}
