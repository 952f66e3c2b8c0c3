package main

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	stores = 100
	offers = 1000
	// shoppers is enough for nobody to reach the limit of three holds.
	shoppers = 40_000
)

// market is 1,000 offers in 100 stores, and customers who order from them in turn.
type market struct {
	*rig
	tokens []string
	turn   atomic.Int64
	// client is fasthttp's because it shares the cores with the service, and so should be as light as pgbench.
	client *fasthttp.Client
}

func newMarket(l *lab) *market {
	r := l.startStack()
	r.copyShop(r.openShop(), stores, offers, changes{}, changes{})
	r.copyCustomer(2 * shoppers) // The second half is pgbench's.
	return &market{rig: r, tokens: r.customerTokens(shoppers), client: &fasthttp.Client{}}
}

// order sends the nth order of the run for a product, and checks that the answer has the status and the text.
func (m *market) order(n, product int, key string, status int, text string) error {
	request, response := fasthttp.AcquireRequest(), fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)
	request.SetRequestURI(m.Main("/orders"))
	request.Header.SetMethod(http.MethodPost)
	request.Header.SetContentType("application/json")
	request.Header.Set("Authorization", "Bearer "+m.tokens[n%shoppers])
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}
	fmt.Fprintf(request.BodyWriter(), `{"store_id":%q,"lines":[{"product_id":%q,"quantity":1}]}`, storeIDs.id(product%stores), productIDs.id(product))
	if err := m.client.Do(request, response); err != nil {
		return err
	}
	if response.StatusCode() != status || !bytes.Contains(response.Body(), []byte(text)) {
		return fmt.Errorf("an order got %d instead of %d: %s", response.StatusCode(), status, response.Body())
	}
	return nil
}

func (m *market) placeRate(length time.Duration, products int) float64 {
	return rate(m.ctx, length, func() error {
		n := int(m.turn.Add(1))
		return m.order(n, n%products, "", http.StatusCreated, `"held"`)
	})
}

func placeOrders(l *lab) []result {
	m := newMarket(l)
	m.placeRate(warmUp, offers)
	// The turns went on from 1, so customer 0 has not ordered yet.
	transaction := func(key string) []statement {
		return transactionAbout(customerIDs.id(0), m.statementsDuring(func() { check(m.order(0, 0, key, http.StatusCreated, `"held"`)) }))
	}
	plain, keyed := transaction(""), transaction("a-key")
	replay := m.newReplay(plain)
	replay.rate(warmUp)

	const unit = "orders/s"
	figures := inTurn(unit,
		side{"ours", func() float64 { return m.placeRate(window, offers) }},
		side{"pgbench", func() float64 { return replay.rate(window) }})
	held, placed := m.count("SELECT sum(held) FROM offers"), m.count("SELECT count(*) FROM orders")
	expect(held == placed, "%d units are held for %d orders, so the replay is not the same work", held, placed)
	return []result{
		{"Place an order", unit, figures[0], figures[1], atLeast(0.65)},
		{"Place an order, with an idempotency key", "statements", float64(len(keyed)), 0, atMost(10)},
	}
}

func refuseSoldOut(l *lab) []result {
	m := newMarket(l)
	const soldOut = offers - 1
	m.exec("UPDATE offers SET quantity = 0 WHERE product_id = $1", productIDs.id(soldOut))
	var refusals atomic.Int64
	refuseRate := func(length time.Duration) float64 {
		return rate(m.ctx, length, func() error {
			return m.order(int(refusals.Add(1)), soldOut, "", http.StatusConflict, `"sold_out"`)
		})
	}
	queries := 0
	for _, s := range m.statementsDuring(func() { refuseRate(window) }) {
		if s.mentions(storeIDs.id(soldOut%stores)) && !strings.Contains(s.text, "insight") || s.mentions(string(customerIDs)) {
			queries++
		}
	}
	perRefusal := float64(queries) / float64(refusals.Load())
	m.placeRate(warmUp, soldOut)

	const unit = "requests/s"
	figures := inTurn(unit,
		side{"refusing", func() float64 { return refuseRate(window) }},
		side{"placing", func() float64 { return m.placeRate(window, soldOut) }})
	return []result{
		{"Refuse a sold-out order", unit, figures[0], figures[1], atLeast(8)},
		{"Refuse a sold-out order", "queries each", perRefusal, 0, atMost(0.05)},
	}
}
