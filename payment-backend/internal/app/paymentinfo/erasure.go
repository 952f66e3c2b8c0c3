package paymentinfo

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/batch"
)

// Withdraw marks the store's payment info for erasure.
func (s *Service) Withdraw(ctx context.Context, storeID uuid.UUID) error {
	return s.Withdrawals.Add(ctx, storeID)
}

// EraseWithdrawn erases the payment info of the withdrawn stores whose payments no longer need it.
func (s *Service) EraseWithdrawn(ctx context.Context) error {
	var last uuid.UUID
	return batch.Drain(ctx, func(limit int) ([]uuid.UUID, error) {
		stores, err := s.Withdrawals.After(ctx, last, limit)
		if len(stores) > 0 {
			last = stores[len(stores)-1]
		}
		return stores, err
	}, s.erase)
}

func (s *Service) erase(ctx context.Context, storeID uuid.UUID) error {
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		if err := s.Withdrawals.Lock(ctx, storeID); err != nil {
			return err
		}
		if needed, err := s.Payments.AnyUnfinished(ctx, storeID); err != nil || needed {
			return err
		}
		return s.Withdrawals.Erase(ctx, storeID)
	})
}
