package merchants

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/batch"
	"lastcall/platform/fault"
)

// ReportSecrets tells main-backend which stores can be paid. It calls until it is answered, since an event can be discarded.
func (s *PaymentInfo) ReportSecrets(ctx context.Context) error {
	var last uuid.UUID
	return batch.Drain(ctx, func(limit int) ([]ports.SecretChange, error) {
		changes, err := s.Changes.After(ctx, last, limit)
		if len(changes) > 0 {
			last = changes[len(changes)-1].StoreID
		}
		return changes, err
	}, s.report)
}

// ReportNow spares a seller who has saved an account the wait for the job, which makes up for any failure.
func (s *PaymentInfo) ReportNow(ctx context.Context, storeID uuid.UUID) {
	if change, err := s.Changes.Of(ctx, storeID); err == nil {
		_ = s.report(ctx, change)
	}
}

func (s *PaymentInfo) report(ctx context.Context, change ports.SecretChange) error {
	if change.StoreID == merchant.Marketplace {
		if change.Rejected {
			s.Log.ErrorContext(ctx, "[CRITICAL] PortOne rejects the marketplace's secret")
		}
		return s.Changes.Remove(ctx, change)
	}
	// A restore of main-backend can have lost the store.
	if err := s.Sellers.ReportSecret(ctx, change); err != nil && fault.KindOf(err) != fault.KindNotFound {
		return err
	}
	return s.Changes.Remove(ctx, change)
}
