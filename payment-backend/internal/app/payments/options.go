package payments

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/provider"
)

// Provider returns the gateway that a checkout at the store would go to, and whether PortOne rejects its secret.
// The payment id may be empty.
func (s *Checkout) Provider(ctx context.Context, storeID uuid.UUID, paymentID string) (name provider.Name, rejected bool, err error) {
	account, err := s.accountFor(ctx, storeID, paymentID)
	return account.Provider, account.Rejected, err
}
