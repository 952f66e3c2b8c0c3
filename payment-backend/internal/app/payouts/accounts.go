package payouts

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
)

// Accounts is how a seller says where a store is paid.
type Accounts struct {
	Registrar   *Registrar
	PaymentInfo *merchants.PaymentInfo
	Accounts    ports.PayoutAccounts
	Merchants   ports.Merchants
	Partners    ports.Partners
	Sellers     ports.Sellers
	Payees      ports.Payees
	Clock       ports.Clock
}

// Put registers a store's first bank account at once. A later one waits, and the owner is told.
func (s *Accounts) Put(ctx context.Context, sellerID, storeID uuid.UUID, typed payout.BankAccount) (payout.State, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return payout.State{}, err
	}
	wanted, err := payout.Parse(typed)
	if err != nil {
		return payout.State{}, err
	}
	if err := s.put(ctx, storeID, wanted); err != nil {
		return payout.State{}, hideRejection(err)
	}
	s.PaymentInfo.ReportNow(ctx, storeID)
	return s.Accounts.Get(ctx, storeID)
}

func (s *Accounts) put(ctx context.Context, storeID uuid.UUID, wanted payout.BankAccount) error {
	marketplace, err := s.Registrar.marketplace(ctx)
	if err != nil {
		return err
	}
	if _, err := s.Registrar.business(ctx, storeID); err != nil {
		return err
	}
	if wanted, err = s.askBank(ctx, marketplace, wanted); err != nil {
		return err
	}
	return s.putConfirmed(ctx, marketplace, storeID, wanted)
}

func (s *Accounts) askBank(ctx context.Context, marketplace merchant.Account, wanted payout.BankAccount) (payout.BankAccount, error) {
	name, err := s.Partners.Holder(ctx, marketplace, wanted)
	if err != nil {
		return wanted, err
	}
	return wanted.InBanksSpelling(name)
}

func (s *Accounts) putConfirmed(ctx context.Context, marketplace merchant.Account, storeID uuid.UUID, wanted payout.BankAccount) error {
	stored, err := s.Accounts.Get(ctx, storeID)
	switch {
	case isNotFound(err):
		return s.open(ctx, marketplace, storeID, wanted)
	case err != nil:
		return err
	case wanted.Same(stored.Current):
		return s.keep(ctx, marketplace, stored, wanted)
	}
	return s.requestChange(ctx, stored, wanted)
}

// open finds that PortOne has a verified account already if a restore has lost the stored one. Replacing that is a change like any other.
func (s *Accounts) open(ctx context.Context, marketplace merchant.Account, storeID uuid.UUID, wanted payout.BankAccount) error {
	partner, err := s.Partners.Partner(ctx, marketplace, storeID)
	if isNotFound(err) || err == nil && (partner.Refusal != nil || partner.Account.Same(wanted)) {
		partner, err = s.Registrar.register(ctx, marketplace, storeID, wanted)
	}
	if err != nil {
		return err
	}
	state := payout.State{StoreID: storeID, Current: partner.Account}
	if err := s.Accounts.Add(ctx, state); err != nil || partner.Account.Same(wanted) {
		return err
	}
	return s.requestChange(ctx, state, wanted)
}

// keep ends any change that waits, and brings the partner up to date with the store's registration.
func (s *Accounts) keep(ctx context.Context, marketplace merchant.Account, stored payout.State, wanted payout.BankAccount) error {
	if _, err := s.cancel(ctx, stored.StoreID); err != nil {
		return err
	}
	partner, err := s.Registrar.register(ctx, marketplace, stored.StoreID, wanted)
	if err != nil {
		return err
	}
	return s.Registrar.noteRegistered(ctx, stored, partner.Account)
}

// requestChange tells the owner first, so that no change can wait unannounced.
func (s *Accounts) requestChange(ctx context.Context, stored payout.State, wanted payout.BankAccount) error {
	change := func(a *payout.Account) error { return a.RequestChange(wanted, s.Clock.Now()) }
	if err := change(payout.Restore(stored)); err != nil || stored.Next == wanted {
		return err
	}
	if err := s.Payees.Tell(ctx, stored.StoreID, ports.ChangeRequested, wanted); err != nil {
		return err
	}
	_, err := s.Registrar.update(ctx, stored.StoreID, change)
	return err
}

// Get returns the store's payout account.
func (s *Accounts) Get(ctx context.Context, sellerID, storeID uuid.UUID) (payout.State, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return payout.State{}, err
	}
	return s.Accounts.Get(ctx, storeID)
}

// CancelChange keeps the present bank account. It needs no answer from PortOne.
func (s *Accounts) CancelChange(ctx context.Context, sellerID, storeID uuid.UUID) (payout.State, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return payout.State{}, err
	}
	return s.cancel(ctx, storeID)
}

func (s *Accounts) cancel(ctx context.Context, storeID uuid.UUID) (payout.State, error) {
	return s.Registrar.update(ctx, storeID, func(a *payout.Account) error { return a.CancelChange(s.Clock.Now()) })
}
