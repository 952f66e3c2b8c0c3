package payouts

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// Registrar keeps a store's stored bank account and its partner at PortOne in step.
type Registrar struct {
	Tx        ports.Transactor
	Accounts  ports.PayoutAccounts
	Merchants ports.Merchants
	Partners  ports.Partners
	Payees    ports.Payees
}

func (r *Registrar) marketplace(ctx context.Context) (merchant.Account, error) {
	account, err := r.Merchants.Current(ctx, merchant.Marketplace)
	if isNotFound(err) {
		return account, payout.ErrNotOffered
	}
	return account, err
}

// business returns one that PortOne can take.
func (r *Registrar) business(ctx context.Context, storeID uuid.UUID) (payout.Business, error) {
	business, err := r.Payees.Business(ctx, storeID)
	if err != nil {
		return business, err
	}
	return business, business.Check()
}

// register returns the refusal of an account that the bank does not confirm, although PortOne has then saved it.
func (r *Registrar) register(ctx context.Context, marketplace merchant.Account, storeID uuid.UUID, paidTo payout.BankAccount) (payout.Partner, error) {
	business, err := r.business(ctx, storeID)
	if err != nil {
		return payout.Partner{}, err
	}
	partner, err := r.Partners.Register(ctx, marketplace, business, paidTo)
	return partner, cmp.Or(err, partner.Refusal)
}

// partner returns the store's, with a verified account. It registers the store again if PortOne lacks one, as after a change of the
// marketplace's account. Where PortOne has another, as after a restore, that is where the money goes, and so it is stored.
func (r *Registrar) partner(ctx context.Context, marketplace merchant.Account, stored payout.State) (payout.Partner, error) {
	partner, err := r.Partners.Partner(ctx, marketplace, stored.StoreID)
	if isNotFound(err) || err == nil && partner.Refusal != nil {
		return r.register(ctx, marketplace, stored.StoreID, stored.Current)
	}
	if err == nil && !partner.Account.Same(stored.Current) {
		err = r.noteRegistered(ctx, stored, partner.Account)
	}
	return partner, err
}

func (r *Registrar) noteRegistered(ctx context.Context, earlier payout.State, registered payout.BankAccount) error {
	_, err := r.update(ctx, earlier.StoreID, func(a *payout.Account) error {
		a.NoteRegistered(earlier.Current, registered)
		return nil
	})
	return err
}

func (r *Registrar) update(ctx context.Context, storeID uuid.UUID, decide func(*payout.Account) error) (after payout.State, err error) {
	err = r.Tx.InTx(ctx, func(ctx context.Context) error {
		account, err := r.Accounts.Lock(ctx, storeID)
		if err != nil {
			return err
		}
		before := account.State()
		err = decide(account)
		if after = account.State(); err != nil || after == before {
			return err
		}
		return r.Accounts.Save(ctx, after)
	})
	return after, err
}

func isNotFound(err error) bool { return fault.KindOf(err) == fault.KindNotFound }

// hideRejection keeps the marketplace's broken secret from looking like the caller's bad input.
func hideRejection(err error) error {
	if errors.Is(err, merchant.ErrRejected) {
		return fault.Unavailable("the marketplace's PortOne account", errors.New(err.Error()))
	}
	return err
}
