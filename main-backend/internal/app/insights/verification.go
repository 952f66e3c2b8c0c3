package insights

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/batch"
	"lastcall/platform/fault"
)

// VerifyDelay is how long after its end a minute is verified. It gives the ticks time, so that a correction means a lost one.
type VerifyDelay time.Duration

// Verification makes each finished candle what the sales ledger says.
type Verification struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Verifier insightsports.Verifier
	Failures insightsports.TickFailures
	Delay    VerifyDelay
}

// VerifyDueMinutes recomputes the minutes that are over, and those that a late ledger row has reopened.
func (s *Verification) VerifyDueMinutes(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Delay)).Truncate(time.Minute)
	err := batch.RunIDs(ctx, s.Verifier.DueStores(ctx, cutOff),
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
func (s *Verification) Rebuild(ctx context.Context, actor access.Actor, storeID uuid.UUID, from, to time.Time) (int64, error) {
	if err := actor.Check(access.OperateInsights); err != nil {
		return 0, err
	}
	if !from.Before(to) {
		return 0, fault.Invalid("to", "must be after from")
	}
	return s.Verifier.Reopen(ctx, storeID, from.Truncate(time.Minute), to)
}
