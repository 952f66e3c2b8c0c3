package payouts

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/platform/fault"
)

var (
	errNoPayoutAccount = fault.Conflict("payout_account_missing", "save a payout account first")
	errNoPaymentInfo   = fault.Conflict("payment_info_missing", "save the store's own payment info first")
)

// Choice is the account that a store's new payments go to.
type Choice struct {
	// Account is zero if the store has none to sell on.
	Account merchant.Ref
	// Offered is whether the marketplace has an account of its own.
	Offered bool
}

// Choice returns the store's.
func (s *Accounts) Choice(ctx context.Context, sellerID, storeID uuid.UUID) (Choice, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return Choice{}, err
	}
	return s.choice(ctx, storeID)
}

// Choose applies to orders that have not been checked out yet.
func (s *Accounts) Choose(ctx context.Context, sellerID, storeID uuid.UUID, marketplace bool) (Choice, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return Choice{}, err
	}
	if _, err := s.Merchants.Current(ctx, storeID); isNotFound(err) && !marketplace {
		return Choice{}, errNoPaymentInfo
	} else if err != nil && !isNotFound(err) {
		return Choice{}, err
	}
	_, err := s.Registrar.update(ctx, storeID, func(a *payout.Account) error {
		a.Prefer(marketplace)
		return nil
	})
	if isNotFound(err) && marketplace {
		return Choice{}, errNoPayoutAccount
	} else if err != nil && !isNotFound(err) {
		return Choice{}, err
	}
	s.PaymentInfo.ReportNow(ctx, storeID)
	return s.choice(ctx, storeID)
}

func (s *Accounts) choice(ctx context.Context, storeID uuid.UUID) (Choice, error) {
	account, err := s.Merchants.ForSales(ctx, storeID)
	if err != nil && !isNotFound(err) {
		return Choice{}, err
	}
	if _, err = s.Merchants.Current(ctx, merchant.Marketplace); err != nil && !isNotFound(err) {
		return Choice{}, err
	}
	return Choice{Account: account.Ref, Offered: err == nil}, nil
}
