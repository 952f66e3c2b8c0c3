package chaos

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"lastcall/deploy/local/devstack/api"
)

// ordersPerLeaver is how often a customer withdraws in the middle of a purchase.
const ordersPerLeaver = 100

// mayLoseSecret is for shops with an account of their own, and not for all of those.
func (m *market) mayLoseSecret(s *shop) bool {
	return m.plan.Upkeep && s.arrangement != onTheMarketplaces && s.number%2 == 0
}

// secretTarget revokes the secrets of some of the shops that buyers go to. Their sellers then save new ones.
func (m *market) secretTarget() *target {
	var revoked []*shop
	revoke := func(ctx context.Context) error {
		m.mu.Lock()
		revoked = slices.DeleteFunc(slices.Clone(m.counters[:]), func(s *shop) bool { return !m.mayLoseSecret(s) })
		m.mu.Unlock()
		var errs []error
		for _, s := range revoked {
			errs = append(errs, m.sandbox.RevokeSecret(ctx, s.merchant))
		}
		return errors.Join(errs...)
	}
	replace := func(ctx context.Context) error {
		for _, s := range revoked {
			merchant, err := m.sandbox.ReissueSecret(ctx, s.merchant)
			if err == nil {
				err = m.asker.insist(ctx, func(ctx context.Context) error { return s.seller.SetPaymentInfo(ctx, s.id, merchant) })
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return &target{heal: replace, faults: []fault{{"PortOne revokes some shops' secrets", revoke}}}
}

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
		if err := j.withdraw(ctx); err != nil {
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
	return j.withdraw(ctx)
}

func (j *journey) withdraw(ctx context.Context) error {
	attempts := 0
	return j.asker.insist(ctx, func(ctx context.Context) error {
		attempts++
		err := j.customer.Do(ctx, http.MethodPost, j.customer.Main("/me/withdrawal"), nil, http.StatusAccepted)
		if problem, refused := errors.AsType[*api.Problem](err); refused && problem.Status == http.StatusUnauthorized && attempts > 1 {
			return nil // The attempt whose answer was lost has ended the login.
		}
		return err
	})
}
