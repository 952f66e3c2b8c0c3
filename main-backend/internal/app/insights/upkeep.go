package insights

import (
	"context"
	"errors"
	"slices"

	"lastcall/main-backend/internal/domain/insight"
)

const upkeepBatch = 500

// DeliverFailures moves bad entries to the dead-letter streams. It is off the consuming path, so it holds up no tick.
func (s *Ticks) DeliverFailures(ctx context.Context) error {
	failures, err := s.Failures.ClaimDeliveries(ctx, upkeepBatch, s.Config.DeliveryBackoff)
	problems := []error{err}
	for _, failure := range failures {
		lastError := ""
		err := s.Streams.DeadLetter(ctx, failure)
		if err != nil {
			lastError = err.Error()
		}
		problems = append(problems, err, s.Failures.SetDelivery(ctx, failure.ID, failure.AfterAttempt(err), lastError))
	}
	return errors.Join(problems...)
}

// Tidy acknowledges the pending entries that the database shows to be done with, and then trims.
// It needs no lease: it acts only on what is committed.
func (s *Ticks) Tidy(ctx context.Context) error {
	var problems []error
	for _, stream := range insight.Streams {
		problems = append(problems, s.tidy(ctx, stream))
	}
	return errors.Join(problems...)
}

func (s *Ticks) tidy(ctx context.Context, stream insight.Stream) error {
	checkpoint, err := s.Checkpoints.Get(ctx, stream)
	if err != nil || checkpoint.Position == "" || checkpoint.Position == insight.Beginning {
		return err
	}
	for after := insight.Beginning; after != checkpoint.Position; {
		pending, err := s.Streams.Pending(ctx, stream, after, checkpoint.Position, upkeepBatch)
		if err != nil {
			return err
		}
		if len(pending) == 0 {
			break
		}
		after = pending[len(pending)-1]
		unresolved, err := s.Failures.Unresolved(ctx, stream, pending)
		if err != nil {
			return err
		}
		resolved := slices.DeleteFunc(pending, func(position insight.Position) bool { return slices.Contains(unresolved, position) })
		if err := s.Streams.Acknowledge(ctx, stream, resolved); err != nil {
			return err
		}
	}
	return s.Streams.Trim(ctx, stream, checkpoint.Position)
}

// Prune forgets the ids of ticks that are too old to be counted.
func (s *Ticks) Prune(ctx context.Context) error {
	return s.Candles.ForgetBefore(ctx, s.Clock.Now().Add(-insight.Memory))
}

// Compact keeps the tables of minutes from growing for ever.
func (s *Ticks) Compact(ctx context.Context) error {
	return s.Candles.Compact(ctx, s.Clock.Now().Add(-s.Config.Retention))
}
