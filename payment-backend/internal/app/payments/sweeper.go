package payments

import (
	"context"
	"errors"
	"fmt"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/batch"
)

// SweepCarts asks PortOne about open carts. One expires only when PortOne has said that it is unpaid.
func (s *Capture) SweepCarts(ctx context.Context) error {
	return batch.Drain(ctx,
		func(limit int) ([]payment.State, error) {
			return s.Due.ClaimCarts(ctx, s.Clock.Now(), s.Config.CartPoll, limit)
		},
		func(ctx context.Context, state payment.State) error {
			_, err := s.Sync(ctx, state)
			if errors.Is(err, merchant.ErrRejected) { // The secret is the seller's to replace; the cart waits for that.
				err = s.markUnconfirmed(ctx, state)
			}
			if err != nil {
				return fmt.Errorf("payment %s: %w", state.ID, err)
			}
			return nil
		})
}

// AnnounceAgain repeats the charges that main-backend has not acknowledged, in case their event was discarded.
func (s *Capture) AnnounceAgain(ctx context.Context) error {
	now := s.Clock.Now()
	cutOff := now.Add(-s.Config.ReannounceAfter)
	return batch.Drain(ctx,
		func(limit int) ([]payment.State, error) { return s.Due.UnacknowledgedSince(ctx, cutOff, limit) },
		func(ctx context.Context, state payment.State) error {
			state, err := s.Updater.Update(ctx, state.ID, func(p *payment.Payment) error {
				p.AnnounceAgain(cutOff, now)
				return nil
			})
			if err == nil && state.AwaitsAcknowledgement() {
				s.report(ctx, state)
			}
			return err
		})
}
