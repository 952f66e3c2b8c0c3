// Package paymentdesk is the one way in which a payment changes.
package paymentdesk

import (
	"context"
	"reflect"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
)

// Desk locks a payment, lets a use case decide, and stores the result together with its events.
type Desk struct {
	Tx       ports.Transactor
	Payments ports.Payments
	Outbox   ports.Outbox
	Queue    ports.RefundQueue
}

// Change returns the payment as decide left it. It joins the caller's transaction, if there is one.
func (d *Desk) Change(ctx context.Context, id string, decide func(*payment.Payment) error) (payment.State, error) {
	var after payment.State
	err := d.Tx.InTx(ctx, func(ctx context.Context) error {
		p, err := d.Payments.Lock(ctx, id)
		if err != nil {
			return err
		}
		before := p.State()
		if err := decide(p); err != nil {
			return err
		}
		if after = p.State(); !reflect.DeepEqual(before, after) {
			if err := d.Payments.Save(ctx, after); err != nil {
				return err
			}
		}
		if after.RefundStatus() == payment.StatusPending && before.RefundStatus() != payment.StatusPending {
			d.Queue.Wake(ctx)
		}
		if events := p.Events(); len(events) > 0 {
			return d.Outbox.Append(ctx, events)
		}
		return nil
	})
	return after, err
}
