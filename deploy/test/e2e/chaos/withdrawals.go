package chaos

import (
	"context"
	"errors"
	"fmt"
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
	return m.insistAt(ctx, s, func(ctx context.Context) error {
		if err := s.seller.Do(ctx, http.MethodDelete, s.seller.Main("/me/withdrawal"), nil, http.StatusOK); err != nil {
			return err
		}
		_, err := s.seller.Publish(ctx, s.id)
		return err
	})
}

// insistAt repeats a request that was refused while the shop's seller was away, since each soon comes back.
// A request that the withdrawal overtakes finds no store.
func (m *market) insistAt(ctx context.Context, s *shop, ask func(context.Context) error) error {
	return m.asker.insist(ctx, func(ctx context.Context) error {
		returns := s.returns.Load()
		err := ask(ctx)
		problem, refused := errors.AsType[*api.Problem](err)
		if refused && s.departures.Load() > returns && (problem.Code == "account_withdrawn" || problem.Code == "not_found") {
			return fmt.Errorf("the seller is away: %s", problem.Code)
		}
		return err
	})
}

func (j *journey) insist(ctx context.Context, ask func(context.Context) error) error {
	return j.insistAt(ctx, j.shop, ask)
}
