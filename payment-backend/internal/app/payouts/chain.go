package payouts

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/fault"
)

const storesAtOnce = 4

// Saved is what has become of one store's bank account. Refusal is nil if it is saved.
type Saved struct {
	payout.State
	Refusal *fault.Error
}

// PutAll is Put for several stores. PortOne has a partner for each, so one store's refusal does not stop the others. It can be repeated.
func (s *Accounts) PutAll(ctx context.Context, sellerID uuid.UUID, storeIDs []uuid.UUID, typed payout.BankAccount) ([]Saved, error) {
	storeIDs, err := s.PaymentInfo.Owned(ctx, sellerID, storeIDs)
	if err != nil {
		return nil, err
	}
	wanted, err := payout.Parse(typed)
	if err != nil {
		return nil, err
	}
	marketplace, err := s.Registrar.marketplace(ctx)
	if err != nil {
		return nil, err
	}
	if wanted, err = s.askBank(ctx, marketplace, wanted); err != nil {
		return nil, hideRejection(err)
	}
	saved := make([]Saved, len(storeIDs))
	var stores errgroup.Group
	stores.SetLimit(storesAtOnce)
	for i, storeID := range storeIDs {
		stores.Go(func() error {
			return fault.Contain(func() (err error) {
				saved[i], err = s.putOneOfAll(ctx, marketplace, storeID, wanted)
				return err
			})
		})
	}
	return saved, stores.Wait()
}

func (s *Accounts) putOneOfAll(ctx context.Context, marketplace merchant.Account, storeID uuid.UUID, wanted payout.BankAccount) (Saved, error) {
	_, err := s.Registrar.business(ctx, storeID)
	if err == nil {
		err = hideRejection(s.putConfirmed(ctx, marketplace, storeID, wanted))
	}
	if refusal, refused := errors.AsType[*fault.Error](err); refused {
		return Saved{State: payout.State{StoreID: storeID}, Refusal: refusal}, nil
	} else if err != nil {
		return Saved{}, err
	}
	state, err := s.Accounts.Get(ctx, storeID)
	return Saved{State: state}, err
}
