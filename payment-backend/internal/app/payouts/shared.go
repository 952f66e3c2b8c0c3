package payouts

import (
	"context"
	"slices"

	"github.com/google/uuid"
)

// Shared says which of a store's accounts one of some other stores has too.
type Shared struct {
	PaymentAccount, BankAccount bool
}

// SharedWith compares earlier PortOne accounts and waiting changes of bank too. The marketplace's account is everyone's, and never counts.
func (s *Accounts) SharedWith(ctx context.Context, storeID uuid.UUID, others []uuid.UUID) (shared Shared, err error) {
	if shared.PaymentAccount, err = s.Merchants.AnyShared(ctx, storeID, others); err != nil {
		return shared, err
	}
	own, err := s.Accounts.Get(ctx, storeID)
	if isNotFound(err) {
		return shared, nil
	} else if err != nil {
		return shared, err
	}
	theirs, err := s.Accounts.OfStores(ctx, others)
	shared.BankAccount = slices.ContainsFunc(theirs, own.SharesAccountWith)
	return shared, err
}
