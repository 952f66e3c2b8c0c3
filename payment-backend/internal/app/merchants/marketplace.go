package merchants

import (
	"context"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/fault"
)

// TestMode is whether test payments count as sales now.
type TestMode bool

// PutMarketplace saves the marketplace's own account. A new one needs a partner service that works, or stores could sell and not be paid.
// A new secret for a known one does not, since refunds wait for it.
func (s *PaymentInfo) PutMarketplace(ctx context.Context, form merchant.Form) (merchant.Account, error) {
	account, err := merchant.Parse(merchant.Marketplace, form)
	if err != nil {
		return merchant.Account{}, err
	}
	if err := s.Gateway.Verify(ctx, account); err != nil {
		return merchant.Account{}, err
	}
	if account.TestMode, err = s.modeOfSales(ctx); err != nil {
		return merchant.Account{}, err
	}
	if _, err = s.Merchants.Get(ctx, account.Ref); fault.KindOf(err) == fault.KindNotFound {
		err = s.Partners.CheckService(ctx, account)
	}
	if err != nil {
		return merchant.Account{}, err
	}
	return s.saveOne(ctx, account, form)
}

// modeOfSales stays as it was once something has been sold, so that a test is never paid out in real money, nor real money as a test.
func (s *PaymentInfo) modeOfSales(ctx context.Context) (testMode bool, _ error) {
	current, err := s.Marketplace(ctx)
	if fault.KindOf(err) == fault.KindNotFound || err == nil && current.TestMode == bool(s.TestMode) {
		return bool(s.TestMode), nil
	}
	if err != nil {
		return false, err
	}
	if sold, err := s.Payments.AnyChargedOnMarketplace(ctx); err != nil || sold {
		return current.TestMode, err
	}
	return bool(s.TestMode), nil
}

// Marketplace returns the marketplace's own account.
func (s *PaymentInfo) Marketplace(ctx context.Context) (merchant.Account, error) {
	return s.Merchants.Current(ctx, merchant.Marketplace)
}
