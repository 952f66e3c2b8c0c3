package merchants

import (
	"context"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/platform/fault"
)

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
	if _, err = s.Merchants.Get(ctx, account.Ref); fault.KindOf(err) == fault.KindNotFound {
		err = s.Partners.CheckService(ctx, account)
	}
	if err != nil {
		return merchant.Account{}, err
	}
	return s.save(ctx, account, form)
}

// Marketplace returns the marketplace's own account.
func (s *PaymentInfo) Marketplace(ctx context.Context) (merchant.Account, error) {
	return s.Merchants.Current(ctx, merchant.Marketplace)
}
