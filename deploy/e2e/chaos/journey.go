package chaos

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"lastcall/deploy/devstack/api"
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

func (j *journey) chance(percent int) bool { return j.dice.IntN(100) < percent }

func (j *journey) keyed(client api.Client, what string) api.Client {
	return client.With("Idempotency-Key", fmt.Sprint(what, "-", j.number))
}

// run ends at the first refusal.
func (j *journey) run(ctx context.Context) error {
	if j.chance(4) {
		return unlessConflict(j.restock(ctx))
	}
	if err := j.place(ctx); err != nil {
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
	more := supply{askedAt: time.Now(), units: 2}
	err := j.asker.insist(ctx, func(ctx context.Context) error {
		_, err := j.keyed(j.shop.seller, "restock").AdjustStock(ctx, j.shop.id, j.shop.scarce, more.units)
		return err
	})
	if err == nil {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.shop.restocks = append(j.shop.restocks, more)
	}
	return err
}

func (j *journey) place(ctx context.Context) error {
	lines := []api.Line{{ProductID: j.shop.plenty, Quantity: 1 + j.dice.IntN(3)}}
	if j.chance(20) {
		lines = append(lines, api.Line{ProductID: j.shop.scarce, Quantity: 1})
	}
	return j.asker.insist(ctx, func(ctx context.Context) error {
		placed, err := j.keyed(j.customer, "order").PlaceOrder(ctx, j.shop.id, lines...)
		if err == nil {
			j.tale = &tale{placed: placed}
			j.mu.Lock()
			defer j.mu.Unlock()
			j.tales = append(j.tales, j.tale)
		}
		return err
	})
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
	err = j.asker.insist(ctx, func(ctx context.Context) error {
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
	err = j.asker.insist(ctx, func(ctx context.Context) error {
		confirmation, err := j.customer.Confirm(ctx, j.tale.placed.PaymentID)
		status = confirmation.OrderStatus
		return err
	})
	j.tale.hear(status)
	return status, err
}
