package history

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/order"
)

// Delay is how long after its end an order is moved.
type Delay time.Duration

// BringBack makes sure that an order which is about to change is in PostgreSQL.
func (s *Service) BringBack(ctx context.Context, found Found) (order.Ref, error) {
	if !found.Archived {
		return found.Ref, nil
	}
	return found.Ref, s.Archivable.BringBack(ctx, found.State, s.Clock.Now())
}

// Archive moves the orders that are due. If it stops between the copy and the delete, the next pass does both again.
func (s *Service) Archive(ctx context.Context) error {
	cutOff := s.Clock.Now().Add(-time.Duration(s.Delay))
	for states, err := range s.Archivable.Due(ctx, cutOff) {
		if err != nil {
			return err
		}
		if err := s.History.Copy(ctx, states); err != nil {
			return err
		}
		if err := s.Archivable.Remove(ctx, states, cutOff); err != nil {
			return err
		}
	}
	return nil
}

// Index prepares the history for lists.
func (s *Service) Index(ctx context.Context) error { return s.History.Index(ctx) }
