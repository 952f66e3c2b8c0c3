package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

const (
	rushers = 6
	// rusherNumbers is beyond any turn's number, and odd, so that each rusher is another customer.
	rusherNumbers = 1<<32 + 1
	// ordersPerDoubleTap makes sure of repeated orders, which faults bring only by chance.
	ordersPerDoubleTap = 23
)

// journey is one customer's visit to one shop.
type journey struct {
	*market
	number   int64
	dice     *rand.Rand
	shop     *shop
	customer api.Client
	tale     *tale
}

func (m *market) newJourney(number int64, s *shop) *journey {
	dice := rand.New(rand.NewPCG(m.plan.Seed, uint64(number)))
	return &journey{market: m, number: number, dice: dice, shop: s, customer: m.customers[number%customerCount]}
}

func (j *journey) chance(percent int) bool { return j.dice.IntN(100) < percent }

func (j *journey) keyed(client api.Client, what string) api.Client {
	return client.With("Idempotency-Key", fmt.Sprint(what, "-", j.number))
}

func (j *journey) run(ctx context.Context) error {
	if j.chance(4) {
		return j.startRush(ctx)
	}
	if j.chance(15) {
		if err := j.chooseAccount(ctx); err != nil {
			return err
		}
	}
	return j.visit(ctx, j.chance(10))
}

// startRush puts a few units on sale, and sends more buyers for them at the same moment.
func (j *journey) startRush(ctx context.Context) error {
	if err := j.byDay(func() error { return j.restock(ctx) }); err != nil {
		return unlessConflict(err)
	}
	var rush errgroup.Group
	for i := range int64(rushers) {
		rusher := j.newJourney(j.number+(i+1)*rusherNumbers, j.shop)
		rush.Go(func() error { return rusher.visit(ctx, true) })
	}
	return rush.Wait()
}

// visit ends at the first refusal.
func (j *journey) visit(ctx context.Context, wantsScarce bool) error {
	if err := j.place(ctx, wantsScarce); err != nil {
		if code, _ := conflict(err); code == "store_closed" {
			return pause(ctx, retryPause) // Or the night would be one long rush.
		}
		return unlessConflict(err)
	}
	switch roll := j.dice.IntN(100); {
	case roll < 2:
		return nil // The hold lapses.
	case roll < 4:
		return unlessConflict(j.cancel(ctx))
	}
	return unlessConflict(j.buy(ctx))
}

func (j *journey) restock(ctx context.Context) error {
	more := supply{offer: dated{j.shop.scarce, j.today()}, askedAt: time.Now(), units: 2}
	err := j.insist(ctx, func(ctx context.Context) error {
		_, err := j.keyed(j.shop.seller, "restock").AdjustStock(ctx, j.shop.id, j.shop.scarce, more.units)
		return err
	})
	if err == nil {
		j.noteSupply(more)
	}
	return err
}

func (m *market) noteSupply(more supply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.supplies[more.offer] = append(m.supplies[more.offer], more)
}

func (j *journey) place(ctx context.Context, wantsScarce bool) error {
	lines := []api.Line{{ProductID: j.shop.plenty, Quantity: 1 + j.dice.IntN(3)}}
	if wantsScarce {
		lines = append(lines, api.Line{ProductID: j.shop.scarce, Quantity: 1})
	}
	mayBeRecalled := j.chance(20) && j.number < mondayNumbers && j.shop.recalledOn.Load() == nil
	if mayBeRecalled {
		lines = append(lines, api.Line{ProductID: j.shop.doomed, Quantity: 1 + j.dice.IntN(2)})
	}
	var placed api.Order
	var unanswered bool
	send := func(ctx context.Context) (err error) {
		placed, err = j.keyed(j.customer, "order").PlaceOrder(ctx, j.shop.id, lines...)
		unanswered = unanswered || !isAnswer(err)
		return err
	}
	if err := j.insist(ctx, send); err != nil {
		if unanswered {
			j.noteOvertaken(lines)
		}
		return err
	}
	j.begin(&tale{asked: lines, placed: placed, mayBeRecalled: mayBeRecalled})
	if j.number%ordersPerDoubleTap != 0 {
		return nil
	}
	return j.byDay(func() error { return j.insist(ctx, send) }) // A night would end the key's life.
}

func (m *market) noteOvertaken(lines []api.Line) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.overtaken = append(m.overtaken, lines)
}

func (j *journey) begin(t *tale) {
	j.tale, t.rate = t, j.shop.rate
	j.mu.Lock()
	defer j.mu.Unlock()
	j.tales = append(j.tales, t)
}

func (j *journey) buy(ctx context.Context) error {
	window, err := j.checkOut(ctx)
	if err == nil && j.chance(3) {
		window, err = j.tryBadCard(ctx, window)
	}
	if err == nil && j.chance(2) {
		err = j.cancel(ctx) // In another tab, with the window still open.
	}
	if err != nil {
		return err
	}
	if j.chance(2) {
		window.TotalAmount -= 100
	}
	if err := j.sandbox.Pay(ctx, api.Attempt{PortOne: window, Webhook: new(!j.chance(25)), EarlyWebhook: j.chance(2)}); err != nil {
		return err
	}
	j.tale.charged = window.TotalAmount
	if j.chance(5) {
		return nil // The browser is closed.
	}
	status, err := j.confirm(ctx)
	if err != nil || status != api.Paid {
		return err
	}
	j.paid.Add(1)
	j.tale.toldPaidAt = time.Now()
	return j.followUp(ctx)
}

func (j *journey) checkOut(ctx context.Context) (window api.Window, err error) {
	err = j.insist(ctx, func(ctx context.Context) error {
		checkout, err := j.customer.Checkout(ctx, j.tale.placed.ID)
		window = checkout.PortOne
		return err
	})
	return window, err
}

func (j *journey) tryBadCard(ctx context.Context, window api.Window) (api.Window, error) {
	if err := j.sandbox.Pay(ctx, api.Attempt{PortOne: window, Outcome: "declined"}); err != nil {
		return window, err
	}
	if _, err := j.confirm(ctx); unlessConflict(err) != nil {
		return window, err
	}
	return j.checkOut(ctx)
}

func (j *journey) confirm(ctx context.Context) (status api.OrderStatus, err error) {
	err = j.insist(ctx, func(ctx context.Context) error {
		confirmation, err := j.customer.Confirm(ctx, j.tale.placed.PaymentID)
		status = confirmation.OrderStatus
		return err
	})
	j.tale.hear(status)
	return status, err
}
