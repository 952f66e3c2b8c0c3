// Package notes erases what operators have written about the payments of an erased customer or store.
package notes

import (
	"context"

	"lastcall/payment-backend/internal/ports"
)

// Service holds the use cases.
type Service struct {
	Notes ports.Notes
	Log   ports.OperatorLog
}

// Forget erases the payments' free text in the operators' log, and leaves their notes to Erase.
func (s *Service) Forget(ctx context.Context, paymentIDs []string) error {
	if err := s.Notes.Forbid(ctx, paymentIDs); err != nil {
		return err
	}
	return s.Log.Forget(ctx, paymentIDs)
}

// Erase is a job, because a refund can be settled after its customer is erased.
func (s *Service) Erase(ctx context.Context) error { return s.Notes.EraseForbidden(ctx) }
