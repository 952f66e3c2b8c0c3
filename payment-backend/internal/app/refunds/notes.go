package refunds

import (
	"context"

	"lastcall/payment-backend/internal/ports"
)

// Notes erases what operators have written about the payments of an erased customer or store.
type Notes struct {
	Notes ports.Notes
	Log   ports.OperatorLog
}

// Forget erases the payments' free text in the operators' log, and leaves their notes to Erase.
func (s *Notes) Forget(ctx context.Context, paymentIDs []string) error {
	if err := s.Notes.Forbid(ctx, paymentIDs); err != nil {
		return err
	}
	return s.Log.Forget(ctx, paymentIDs)
}

// Erase is a job, because a refund can be settled after its customer is erased.
func (s *Notes) Erase(ctx context.Context) error { return s.Notes.EraseForbidden(ctx) }
