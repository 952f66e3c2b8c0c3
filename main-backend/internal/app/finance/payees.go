package finance

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/identityports"
)

// Payees serves payment-backend, which keeps the stores' bank accounts.
type Payees struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Stores   catalogports.Stores
	Accounts identityports.Accounts
	Sellers  financeports.Sellers
}

// Business returns a store, and its owner's e-mail address if that is verified.
func (s *Payees) Business(ctx context.Context, actor access.Actor, storeID uuid.UUID) (shop store.State, email string, err error) {
	if err := actor.Check(access.ServePayouts); err != nil {
		return shop, "", err
	}
	if shop, err = s.Stores.Get(ctx, storeID); err != nil {
		return shop, "", err
	}
	owner, err := s.Accounts.Get(ctx, shop.SellerID)
	if owner.EmailVerified {
		email = owner.Email
	}
	return shop, email, err
}

// TellOfBankChange tells the owner that a change has been asked for, or that it was not carried out.
func (s *Payees) TellOfBankChange(ctx context.Context, actor access.Actor, storeID uuid.UUID, maskedAccount string, failed bool) error {
	if err := actor.Check(access.ServePayouts); err != nil {
		return err
	}
	tell := s.Sellers.BankChangeRequested
	if failed {
		tell = s.Sellers.BankChangeFailed
	}
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		shop, err := s.Stores.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		return tell(ctx, shop.State(), maskedAccount, s.Clock.Now())
	})
}
