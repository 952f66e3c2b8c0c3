// Package portone stands in for the PortOne V2 payment gateway: its API, its payment window, its console
// its webhooks and its partner service. It runs on real time, but the dates of charges, refunds and payouts are in business time.
package portone

import (
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"lastcall/deploy/local/sandbox/internal/journal"
)

// Gateway is safe for concurrent use.
type Gateway struct {
	courier      *courier
	businessTime func() time.Time

	mu        sync.Mutex
	merchants *journal.Table[merchant]
	payments  *journal.Table[payment]
	replies   *journal.Table[reply]
	// registrations are what stores announced before the window opened.
	registrations *journal.Table[registration]
	platform

	storeBySecret map[string]string
	// A payment id is unique only within its store.
	paymentsOfStore map[string][]string
	storesOfPayment map[string][]string
	keysInFlight    map[string]bool
	faults          faultPlan
	callsOfStore    callCounts
	callsOfPayment  callCounts
}

// Open loads the books in dir and resumes undelivered webhooks, whose retries wait 1, 4, 16, 64 and 256 retryUnits.
func Open(dir string, retryUnit time.Duration, businessTime func() time.Time, log *slog.Logger) (*Gateway, error) {
	g := &Gateway{
		businessTime:    businessTime,
		storeBySecret:   map[string]string{},
		paymentsOfStore: map[string][]string{},
		storesOfPayment: map[string][]string{},
		keysInFlight:    map[string]bool{},
		faults:          faultPlan{},
		callsOfStore:    callCounts{},
		callsOfPayment:  callCounts{},
	}
	var errs [5]error
	g.merchants, errs[0] = journal.Open[merchant](filepath.Join(dir, "merchants.jsonl"))
	g.payments, errs[1] = journal.Open[payment](filepath.Join(dir, "payments.jsonl"))
	g.replies, errs[2] = journal.Open[reply](filepath.Join(dir, "idempotency.jsonl"))
	g.registrations, errs[3] = journal.Open[registration](filepath.Join(dir, "registrations.jsonl"))
	g.platform, errs[4] = openPlatform(dir)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	for storeID, m := range g.merchants.All() {
		g.storeBySecret[m.APISecret] = storeID
	}
	for _, p := range g.payments.All() {
		g.index(p)
	}
	var err error
	g.courier, err = openCourier(filepath.Join(dir, "webhooks.jsonl"), retryUnit, log)
	return g, err
}

func (g *Gateway) Close() error {
	return errors.Join(g.courier.close(), g.merchants.Close(), g.payments.Close(), g.replies.Close(), g.registrations.Close(), g.close())
}

func scoped(storeID, id string) string { return storeID + "/" + id }

func (g *Gateway) index(p payment) {
	g.paymentsOfStore[p.StoreID] = append(g.paymentsOfStore[p.StoreID], p.ID)
	g.storesOfPayment[p.ID] = append(g.storesOfPayment[p.ID], p.StoreID)
}

func (g *Gateway) save(p payment) error {
	_, known := g.payments.Get(scoped(p.StoreID, p.ID))
	if err := g.payments.Put(scoped(p.StoreID, p.ID), p); err != nil {
		return err
	}
	if !known {
		g.index(p)
	}
	return nil
}

func (g *Gateway) find(storeID, paymentID string) (payment, error) {
	p, ok := g.payments.Get(scoped(storeID, paymentID))
	if !ok {
		return payment{}, errPaymentNotFound
	}
	return p, nil
}

// findInAnyStore serves the control routes, which name no store. It prefers the store that was paid.
func (g *Gateway) findInAnyStore(paymentID string) (payment, error) {
	found, err := payment{}, error(errPaymentNotFound)
	for _, storeID := range g.storesOfPayment[paymentID] {
		if found, err = g.find(storeID, paymentID); found.charged() {
			break
		}
	}
	return found, err
}

func now() time.Time { return time.Now().UTC().Truncate(time.Microsecond) }
