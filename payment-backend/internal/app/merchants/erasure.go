package merchants

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/batch"
)

// Retention is how long a store's secrets outlast its last sale, so that the sale can still be refunded.
type Retention time.Duration

// Withdraw marks the store's payment info for erasure.
func (s *PaymentInfo) Withdraw(ctx context.Context, storeID uuid.UUID) error {
	return s.Withdrawals.Add(ctx, storeID)
}

// EraseWithdrawn erases the payment info of the withdrawn stores whose payments no longer need it.
func (s *PaymentInfo) EraseWithdrawn(ctx context.Context) error {
	var last uuid.UUID
	cutOff := s.Clock.Now().Add(-time.Duration(s.Retention))
	return batch.Drain(ctx, func(limit int) ([]uuid.UUID, error) {
		stores, err := s.Withdrawals.After(ctx, last, cutOff, limit)
		if len(stores) > 0 {
			last = stores[len(stores)-1]
		}
		return stores, err
	}, func(ctx context.Context, storeID uuid.UUID) error { return s.erase(ctx, storeID, cutOff) })
}

func (s *PaymentInfo) erase(ctx context.Context, storeID uuid.UUID, cutOff time.Time) error {
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		if err := s.Withdrawals.Lock(ctx, storeID); err != nil {
			return err
		}
		if needed, err := s.Payments.AnyUnfinished(ctx, storeID); err != nil || needed {
			return err
		}
		if sold, err := s.Withdrawals.SoldSince(ctx, storeID, cutOff); err != nil || sold {
			return err
		}
		return s.Withdrawals.Erase(ctx, storeID)
	})
}
