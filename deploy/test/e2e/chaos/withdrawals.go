package chaos

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api"
)

// ordersPerLeaver is how often a customer withdraws in the middle of a purchase.
const ordersPerLeaver = 100

// leave is a customer who withdraws with the payment window open and then pays, or right after cancelling a paid order.
func (j *journey) leave(ctx context.Context) error {
	if err := j.place(ctx, false); err != nil {
		return err
	}
	j.tale.withdrawn = true
	window, err := j.checkOut(ctx)
	if err != nil {
		return err
	}
	early := j.chance(50)
	if early {
		if err := j.withdraw(ctx, j.customer); err != nil {
			return err
		}
	}
	if err := j.sandbox.Pay(ctx, api.Attempt{PortOne: window}); err != nil {
		return err
	}
	if j.tale.charged = window.TotalAmount; early {
		return nil
	}
	if _, err := j.confirm(ctx); err != nil {
		return err
	}
	if err := j.cancel(ctx); err != nil {
		return err
	}
	return j.withdraw(ctx, j.customer)
}

// withdraw waits for each attempt's end. One that was given up could take effect after the person has come back.
func (m *market) withdraw(ctx context.Context, person api.Client) error {
	return m.asker.insist(ctx, func(context.Context) error {
		return person.Do(ctx, http.MethodPost, person.Main("/me/withdrawal"), nil, http.StatusAccepted)
	})
}

// closesByWithdrawal is for some of the shops. A rejected secret would keep one from being published again.
func (m *market) closesByWithdrawal(s *shop) bool {
	return m.plan.Upkeep && s.number%4 == 1 && !m.mayLoseSecret(s)
}

// comeBack undoes a seller's withdrawal, so that the shop has its statements and later sales like any other.
func (m *market) comeBack(ctx context.Context, s *shop) error {
	return m.asker.insist(ctx, func(ctx context.Context) error {
		if err := s.seller.Do(ctx, http.MethodDelete, s.seller.Main("/me/withdrawal"), nil, http.StatusOK); err != nil {
			return err
		}
		_, err := s.seller.Publish(ctx, s.id)
		return err
	})
}
