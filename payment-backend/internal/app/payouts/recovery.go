package payouts

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/batch"
)

const recoveriesAtOnce = 8

// Recovery implements ports.PayoutRecovery.
type Recovery struct {
	Owners    *Accounts
	Transfers *Transfers
	Accounts  ports.PayoutAccounts
	Payees    ports.Payees
	Clock     ports.Clock
}

// Recover tells main-backend of the transfers since then. It also drops every change of a bank account that PortOne lacks,
// since its owner may have cancelled it after the backup.
func (s *Recovery) Recover(ctx context.Context, since time.Time) (repaired []string, err error) {
	failures := []error{s.dropChanges(ctx)}
	var mu sync.Mutex
	for _, date := range payout.MondaysSince(since, s.Clock.Now()) {
		listed, err := s.Transfers.List(ctx, payout.Filter{Dates: []payout.Date{date}})
		failures = append(failures, err)
		failures = append(failures, batch.Each(ctx, listed, recoveriesAtOnce, func(ctx context.Context, transfer payout.Transfer) error {
			isNews, err := s.recover(ctx, transfer.Key)
			if err != nil {
				return fmt.Errorf("transfer %s: %w", transfer.ID(), err)
			}
			mu.Lock()
			defer mu.Unlock()
			if isNews {
				repaired = append(repaired, transfer.ID())
			}
			return nil
		})...)
	}
	return repaired, batch.Join(failures...)
}

func (s *Recovery) recover(ctx context.Context, key payout.Key) (isNews bool, err error) {
	transfer, err := s.Transfers.Find(ctx, key)
	if errors.Is(err, payout.ErrNoTransfer) { // Someone has entered it in the console.
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return s.Payees.RecoverTransfer(ctx, transfer)
}

func (s *Recovery) dropChanges(ctx context.Context) error {
	stores, err := s.Accounts.Changing(ctx)
	return batch.Join(append(batch.Each(ctx, stores, recoveriesAtOnce, func(ctx context.Context, storeID uuid.UUID) error {
		stored, err := s.Accounts.Get(ctx, storeID)
		if err != nil {
			return err
		}
		return s.Owners.dropUnlessMade(ctx, stored)
	}), err)...)
}
