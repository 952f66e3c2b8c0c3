package payouts

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/batch"
)

// ApplyChanges takes to PortOne the bank accounts whose wait is over.
func (s *Accounts) ApplyChanges(ctx context.Context) error {
	return batch.Drain(ctx,
		func(limit int) ([]uuid.UUID, error) { return s.Accounts.ClaimChanges(ctx, s.Clock.Now(), limit) },
		func(ctx context.Context, storeID uuid.UUID) error {
			if err := s.apply(ctx, storeID); err != nil {
				return fmt.Errorf("store %s: %w", storeID, err)
			}
			return nil
		})
}

func (s *Accounts) apply(ctx context.Context, storeID uuid.UUID) error {
	stored, err := s.Accounts.Get(ctx, storeID)
	if err != nil || !stored.ChangeDue(s.Clock.Now()) {
		return err
	}
	marketplace, err := s.Registrar.marketplace(ctx)
	if err != nil {
		return err
	}
	partner, err := s.Registrar.register(ctx, marketplace, storeID, stored.Next)
	if err == nil {
		return s.Registrar.noteRegistered(ctx, stored, partner.Account)
	}
	if obstacle := obstacleOf(err); obstacle == "" || obstacle == payout.Service {
		return err
	}
	// PortOne may have saved the account that it refused, and transfers that it has already would fail on that.
	if _, err := s.Registrar.partner(ctx, marketplace, stored); err != nil && obstacleOf(err) == "" {
		return err
	}
	return s.drop(ctx, stored)
}

// dropUnlessMade asks PortOne, which may have got the change after the backup.
func (s *Accounts) dropUnlessMade(ctx context.Context, stored payout.State) error {
	marketplace, err := s.Registrar.marketplace(ctx)
	if err != nil {
		return err
	}
	partner, err := s.Partners.Partner(ctx, marketplace, stored.StoreID)
	switch {
	case err != nil && !isNotFound(err):
		return err
	case err == nil && partner.Refusal == nil && partner.Account.Same(stored.Next):
		return s.Registrar.noteRegistered(ctx, stored, partner.Account)
	}
	return s.drop(ctx, stored)
}

// drop tells the owner first, so that a failure is tried again.
func (s *Accounts) drop(ctx context.Context, stored payout.State) error {
	if err := s.Payees.Tell(ctx, stored.StoreID, ports.ChangeFailed, stored.Next); err != nil && !isNotFound(err) {
		return err
	}
	_, err := s.Registrar.update(ctx, stored.StoreID, func(a *payout.Account) error {
		a.DropChange()
		return nil
	})
	return err
}
