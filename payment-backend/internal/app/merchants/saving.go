package merchants

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
)

func (s *PaymentInfo) saveOne(ctx context.Context, account merchant.Account, form merchant.Form) (merchant.Account, error) {
	saved, err := s.save(ctx, account, form, []uuid.UUID{account.Holder})
	if err != nil {
		return merchant.Account{}, err
	}
	s.ReportNow(ctx, account.Holder)
	return saved[0], nil
}

// save makes the account the current one of each holder. Every other store that shares it gets the secrets, and keeps its own channel.
func (s *PaymentInfo) save(ctx context.Context, account merchant.Account, form merchant.Form, holders []uuid.UUID) (saved []merchant.Account, err error) {
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		var sharing []uuid.UUID
		if account.SharedBy, sharing, err = s.Merchants.LockSharing(ctx, account); err != nil {
			return err
		}
		for _, account.Holder = range holders {
			stored, err := s.put(ctx, account, form)
			if err != nil {
				return err
			}
			saved = append(saved, stored)
		}
		for _, account.Holder = range slices.DeleteFunc(sharing, func(id uuid.UUID) bool { return slices.Contains(holders, id) }) {
			if err := s.Merchants.Renew(ctx, account); err != nil {
				return err
			}
			if err := s.Subscriber.SecretSaved(ctx, account.Ref); err != nil {
				return err
			}
		}
		return nil
	})
	return saved, err
}

func (s *PaymentInfo) put(ctx context.Context, account merchant.Account, form merchant.Form) (_ merchant.Account, err error) {
	if form.Provider == nil {
		if account.Provider, err = s.Merchants.ProviderOf(ctx, account); err != nil {
			return account, err
		}
	}
	if err := s.Merchants.Put(ctx, account, s.Clock.Now()); err != nil {
		return account, err
	}
	return account, s.Subscriber.SecretSaved(ctx, account.Ref)
}
