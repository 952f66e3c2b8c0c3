package saga

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	orders "lastcall/main-backend/sagatest"
	payments "lastcall/payment-backend/sagatest"
	"lastcall/platform/fault"
	"lastcall/platform/messaging"
)

// clock never tells the same time twice. Business time also jumps.
type clock struct {
	ticks, skipped time.Duration
}

func (c *clock) Now() time.Time { return c.Real().Add(c.skipped) }

func (c *clock) Real() time.Time {
	c.ticks += time.Millisecond
	return orders.Noon.Add(c.ticks)
}

type event struct {
	topic   string
	payload []byte
	// asked is what people had asked for when a refund was requested.
	asked int64
	done  bool
}

// system is one order at both services and PortOne, and the network between them. Nothing filters out a repeated event.
type system struct {
	story
	t        *rapid.T
	possible []action
	shop     *shop
	main     *orders.Service
	payment  *payments.Service
	gateway  *payments.Gateway

	toMain, toPayment []*event
	// requestsNoted is how many of toPayment know what had been asked.
	requestsNoted int
	cut           bool
	windowOpen    bool
	secretRevoked bool
	// sentTooMuch is kept for the next check, since the gateway may be called from a job's goroutine.
	sentTooMuch bool
	// planned is what an operator has read as owed, and is transferring.
	planned   int64
	takenOver bool
	transfers int
}

func newSystem(at *shop) *system {
	t := at.t
	s := &system{t: t, shop: at, story: story{rate: at.rate}}
	s.refundsNoShows = rapid.Bool().Draw(t, "refunds no-shows")
	s.payment = payments.Start(payments.Setup{Store: at.payee, Clock: &at.clock, MainBackend: link{s}, Publish: func(e messaging.Event) {
		s.toMain = append(s.toMain, encode(e))
		if e.Topic == "payment.refund.failed" {
			s.failed = s.received
		}
	}})
	s.gateway = s.payment.Gateway
	s.gateway.OnRefund = s.checkRefund
	var err error
	s.main, err = orders.Start(t.Context(), orders.Setup{
		Store: at.books, Clock: &at.clock, PaymentBackend: s.payment, Publish: func(e messaging.Event) { s.toPayment = append(s.toPayment, encode(e)) },
		UnitPrice: unitPrice, Offered: offered, Ordered: ordered, AutoAccept: rapid.Bool().Draw(t, "auto accept"), RefundsNoShows: s.refundsNoShows,
	})
	require.NoError(t, err)
	s.chooseActions()
	at.orders = append(at.orders, s)
	return s
}

func encode(e messaging.Event) *event {
	payload, err := json.Marshal(e.Payload)
	if err != nil {
		panic(err)
	}
	return &event{topic: e.Topic, payload: payload}
}

func (s *system) accepted(err error) bool { return s.shop.accepted(err) }

func (s *system) deliverToMain(e *event) {
	e.done = true
	require.NoError(s.t, s.main.Deliver(s.t.Context(), e.topic, e.payload))
	s.follow()
}

func (s *system) deliverToPayment(e *event) {
	e.done, s.received = true, max(s.received, e.asked)
	require.NoError(s.t, s.payment.Deliver(s.t.Context(), e.topic, e.payload))
}

// deliverAll delivers what is neither delivered nor discarded, newest first.
func (s *system) deliverAll() {
	for _, e := range slices.Backward(s.toMain) {
		if !e.done {
			s.deliverToMain(e)
		}
	}
	for _, e := range slices.Backward(s.toPayment) {
		if !e.done {
			s.deliverToPayment(e)
		}
	}
}

func (s *system) discardAll() {
	for _, e := range slices.Concat(s.toMain, s.toPayment) {
		e.done = true
	}
}

// link is payment-backend's direct way to main-backend, which can be cut.
type link struct{ *system }

var errCut = fault.Unavailable("main-backend", errors.New("the link is cut"))

func (l link) CheckOut(ctx context.Context) (int, int64, time.Time, error) {
	if l.cut {
		return 0, 0, time.Time{}, errCut
	}
	return l.main.CheckOut(ctx)
}

func (l link) Lapse(ctx context.Context, number int, cause string, age time.Duration) error {
	if l.cut {
		return errCut
	}
	return l.main.Lapse(ctx, number, cause, age)
}

func (l link) Capture(ctx context.Context, body []byte) (string, error) {
	if l.cut {
		return "", errCut
	}
	return l.main.Capture(ctx, body)
}

func (l link) Report(ctx context.Context, body []byte) error {
	if l.cut {
		return errCut
	}
	return l.main.Report(ctx, body)
}
