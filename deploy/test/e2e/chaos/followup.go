package chaos

import (
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"lastcall/deploy/local/devstack/api"
)

// followUp is what becomes of a paid order. Over a third are left for a closing to find.
func (j *journey) followUp(ctx context.Context) error {
	switch roll := j.dice.IntN(100); {
	case roll < 20:
		return j.collect(ctx, j.redeem)
	case roll < 24:
		return j.collect(ctx, j.redeem, j.redeem)
	case roll < 28:
		return j.collect(ctx, j.redeem, func(ctx context.Context, _ string) error { return j.cancel(ctx) })
	case roll < 38:
		return j.cancel(ctx)
	case roll < 42:
		return j.cancelAsSeller(ctx)
	case roll >= 84 && roll < 88:
		return j.accept(ctx) // Nobody comes.
	case j.onRelease.Load():
	case roll >= 96:
		return j.refundAmount(ctx)
	case roll >= 88:
		return j.byDay(func() error { return j.complain(ctx) })
	case j.tale.mayBeRecalled: // Nobody could say what a console refund is for, or whether one unit is the last.
	case roll < 45:
		return j.refundOneUnit(ctx)
	case roll < 46:
		return j.refundInConsole(ctx)
	case roll < 49:
		return j.refundInConsoleThenOneUnit(ctx)
	case roll < 52 && !j.mayLoseSecret(j.shop): // A new secret or a later day retries a failed refund, perhaps just before the console pays it.
		return j.byDay(func() error { return j.refundOneUnitThenInConsole(ctx) })
	}
	return nil
}

// change notes the status that a request answers with.
func (j *journey) change(ctx context.Context, ask func(context.Context) (api.Order, error)) (answer api.Order, err error) {
	err = j.insist(ctx, func(ctx context.Context) (err error) {
		answer, err = ask(ctx)
		return err
	})
	j.tale.hear(answer.Status)
	return answer, err
}

func (j *journey) cancel(ctx context.Context) error {
	return j.cancelBy(ctx, func(ctx context.Context) (api.Order, error) { return j.customer.CancelOrder(ctx, j.tale.placed.ID) })
}

func (j *journey) cancelAsSeller(ctx context.Context) error {
	return j.cancelBy(ctx, func(ctx context.Context) (api.Order, error) {
		return j.shop.seller.CancelAsSeller(ctx, j.shop.id, j.tale.placed.ID, api.Cancellation{Restock: true})
	})
}

func (j *journey) cancelBy(ctx context.Context, ask func(context.Context) (api.Order, error)) error {
	j.tale.cancelAskedAt = time.Now()
	_, err := j.change(ctx, ask)
	j.tale.cancelled = err == nil
	return err
}

func (j *journey) accept(ctx context.Context) error {
	j.tale.acceptAsked = true
	_, err := j.change(ctx, func(ctx context.Context) (api.Order, error) {
		return j.shop.seller.Accept(ctx, j.shop.id, j.tale.placed.ID)
	})
	return err
}

// collect has the seller accept the order, and then starts all the steps at the same moment.
func (j *journey) collect(ctx context.Context, steps ...func(ctx context.Context, code string) error) error {
	id := j.tale.placed.ID
	if err := j.accept(ctx); err != nil {
		return err
	}
	shown, err := j.change(ctx, func(ctx context.Context) (api.Order, error) { return j.customer.Order(ctx, id) })
	if err != nil || shown.PickupCode == "" {
		return err
	}
	var race errgroup.Group
	for _, step := range steps {
		race.Go(func() error { return unlessConflict(step(ctx, shown.PickupCode)) })
	}
	return race.Wait()
}

func (j *journey) redeem(ctx context.Context, code string) error {
	var askedAt time.Time
	_, err := j.change(ctx, func(ctx context.Context) (api.Order, error) {
		askedAt = time.Now()
		return j.shop.seller.Redeem(ctx, j.shop.id, code)
	})
	if err == nil {
		j.tale.handOver(askedAt)
	}
	if code, _ := conflict(err); code == "already_picked_up" {
		j.tale.hear(api.Completed)
	}
	return err
}
