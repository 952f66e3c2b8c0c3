package chaos

import (
	"context"
	"time"

	"lastcall/deploy/local/devstack/api"
)

const (
	goodwill = 1000
	// looksAtARefund bounds a seller's wait, since a refund that is deferred ends only after the run.
	looksAtARefund = 10
)

func (j *journey) refundOneUnit(ctx context.Context) error {
	line := j.tale.placed.Lines[0]
	if line.UnitPrice+goodwill >= j.tale.placed.Total {
		return nil // That could be a cancellation.
	}
	_, err := j.change(ctx, func(ctx context.Context) (api.Order, error) {
		unit := api.RefundRequest{Lines: []api.Line{{ProductID: line.ProductID, Quantity: 1}}}
		return j.keyed(j.shop.seller, "refund").RefundUnits(ctx, j.shop.id, j.tale.placed.ID, unit)
	})
	if err == nil {
		j.tale.unitRefunded = true
		j.tale.money.RefundOnLine(lineOf(line), line.UnitPrice)
	}
	return err
}

// refundInConsole loses half of its webhooks.
func (j *journey) refundInConsole(ctx context.Context) error {
	id := j.tale.placed.PaymentID
	before, err := j.sandbox.Breakdown(ctx, id)
	if err != nil {
		return err
	}
	if _, err = j.sandbox.RefundInConsole(ctx, id, goodwill, j.chance(50)); err == nil {
		j.tale.money.RefundInConsole(goodwill, before.RefundedThroughAPI)
	}
	return err
}

func (j *journey) refundInConsoleThenOneUnit(ctx context.Context) error {
	if err := j.refundInConsole(ctx); err != nil {
		return err
	}
	return j.refundOneUnit(ctx)
}

// refundOneUnitThenInConsole waits to see the refund complete or fail, because that decides what the console refund is for.
func (j *journey) refundOneUnitThenInConsole(ctx context.Context) error {
	if err := j.refundOneUnit(ctx); err != nil || !j.tale.unitRefunded {
		return err
	}
	for range looksAtARefund {
		shown, err := j.change(ctx, func(ctx context.Context) (api.Order, error) { return j.customer.Order(ctx, j.tale.placed.ID) })
		if err != nil || !sold(shown.Status) {
			return err
		}
		if shown.Refund.Status == api.RefundFailed {
			j.tale.money.Fail(j.tale.charged)
		}
		if shown.Refund.Status != api.RefundPending {
			return j.refundInConsole(ctx)
		}
		if err := pause(ctx, 200*time.Millisecond); err != nil {
			return err
		}
	}
	return nil
}
