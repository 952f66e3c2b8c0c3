// Package verification decides what a candle finally is: what the sales ledger says.
package verification

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/fault"
)

// Delay is how long after its end a minute is verified. It gives the ticks time, so that a correction means a lost one.
type Delay time.Duration

// Service holds the use cases.
type Service struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Verifier ports.Verifier
	Failures ports.TickFailures
	Delay    Delay
}

// VerifyDueMinutes recomputes the minutes that are over, and those that a late ledger row has reopened.
func (s *Service) VerifyDueMinutes(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Delay)).Truncate(time.Minute)
	err := sweep.IDs(ctx, s.Verifier.DueStores(ctx, cutOff),
		func(ctx context.Context, storeID uuid.UUID) (err error) {
			for more := true; more && err == nil; {
				err = s.Tx.InTx(ctx, func(ctx context.Context) (err error) {
					more, err = s.Verifier.Verify(ctx, storeID, cutOff)
					return err
				})
			}
			return err
		})
	if err != nil {
		return err
	}
	return s.Failures.RepairVerified(ctx, cutOff)
}

// Rebuild has the minutes in [from, to) verified again, for one store or, with a zero id, for all. It returns their number.
func (s *Service) Rebuild(ctx context.Context, storeID uuid.UUID, from, to time.Time) (int64, error) {
	if !from.Before(to) {
		return 0, fault.Invalid("to", "must be after from")
	}
	return s.Verifier.Reopen(ctx, storeID, from.Truncate(time.Minute), to)
}
