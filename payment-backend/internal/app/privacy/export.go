// Package privacy gives people what payment-backend stores about them.
//
// main-backend may ask for it, and says which stores the person owns: [Export.Get].
package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
)

// Export reads one person's data.
type Export struct {
	Data           ports.PersonalData
	PayoutAccounts ports.PayoutAccounts
}

// Copy is a customer's payments, and the accounts of a seller's stores.
type Copy struct {
	Payments       []ports.OwnPayment
	Accounts       []ports.OwnAccount
	PayoutAccounts []payout.State
}

// Get leaves out the secrets, and what operators have written.
func (s *Export) Get(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID) (own Copy, err error) {
	if own.Payments, err = s.Data.Payments(ctx, accountID); err != nil {
		return Copy{}, err
	}
	if own.Accounts, err = s.Data.Accounts(ctx, storeIDs); err != nil {
		return Copy{}, err
	}
	own.PayoutAccounts, err = s.PayoutAccounts.OfStores(ctx, storeIDs)
	return own, err
}
