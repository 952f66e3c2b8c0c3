package chaos

import (
	"context"
	"errors"
	"slices"
)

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
