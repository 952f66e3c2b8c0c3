package payments

import (
	"context"
	"reflect"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
)

// Updater is the one way in which a payment changes. It locks a payment, lets a use case decide, and stores the result together with its events.
type Updater struct {
	Tx       ports.Transactor
	Payments ports.Payments
	Outbox   ports.Outbox
	Queue    ports.RefundQueue
}

// Update returns the payment as decide left it. It joins the caller's transaction, if there is one.
func (u *Updater) Update(ctx context.Context, id string, decide func(*payment.Payment) error) (payment.State, error) {
	var after payment.State
	err := u.Tx.InTx(ctx, func(ctx context.Context) error {
		p, err := u.Payments.Lock(ctx, id)
		if err != nil {
			return err
		}
		before := p.State()
		if err := decide(p); err != nil {
			return err
		}
		if after = p.State(); !reflect.DeepEqual(before, after) {
			if err := u.Payments.Save(ctx, after); err != nil {
				return err
			}
		}
		if after.RefundStatus() == payment.StatusPending && before.RefundStatus() != payment.StatusPending {
			u.Queue.Wake(ctx)
		}
		if events := p.Events(); len(events) > 0 {
			return u.Outbox.Append(ctx, events)
		}
		return nil
	})
	return after, err
}
