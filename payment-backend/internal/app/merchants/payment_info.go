package merchants

import (
	"bytes"
	"context"
	"log/slog"
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// PaymentInfo keeps each store's PortOne account, from the seller's first entry to its erasure.
type PaymentInfo struct {
	Tx          ports.Transactor
	Merchants   ports.Merchants
	Changes     ports.SecretChanges
	Withdrawals ports.Withdrawals
	Payments    ports.Payments
	Subscriber  ports.SecretSubscriber
	Sellers     ports.Sellers
	Gateway     ports.Gateway
	Partners    ports.Partners
	Clock       ports.Clock
	Retention   Retention
	TestMode    TestMode
	Log         *slog.Logger
}

// Put saves payment info that PortOne accepts, and has the refunds retried that failed without it.
func (s *PaymentInfo) Put(ctx context.Context, sellerID, storeID uuid.UUID, form merchant.Form) (merchant.Account, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return merchant.Account{}, err
	}
	account, err := merchant.Parse(storeID, form)
	if err != nil {
		return merchant.Account{}, err
	}
	if err := s.Gateway.Verify(ctx, account); err != nil {
		return merchant.Account{}, err
	}
	return s.saveOne(ctx, account, form)
}

// Share is Put for several of the seller's stores, all or none. They get one webhook address.
func (s *PaymentInfo) Share(ctx context.Context, sellerID uuid.UUID, storeIDs []uuid.UUID, form merchant.Form) ([]merchant.Account, error) {
	storeIDs, err := s.Owned(ctx, sellerID, storeIDs)
	if err != nil {
		return nil, err
	}
	account, err := merchant.Parse(storeIDs[0], form)
	if err != nil {
		return nil, err
	}
	if err := s.Gateway.Verify(ctx, account); err != nil {
		return nil, err
	}
	account.SharedBy = sellerID
	return s.save(ctx, account, form, storeIDs)
}

// Owned returns each of the stores once, oldest first. It refuses them all unless the seller may manage the payment info of each.
func (s *PaymentInfo) Owned(ctx context.Context, sellerID uuid.UUID, storeIDs []uuid.UUID) ([]uuid.UUID, error) {
	if len(storeIDs) == 0 {
		return nil, fault.Invalid("store_ids", "must not be empty")
	}
	storeIDs = slices.Compact(slices.SortedFunc(slices.Values(storeIDs), func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }))
	return storeIDs, s.Sellers.MayManageAll(ctx, sellerID, storeIDs)
}

// NameProvider sets the gateway alone, since a seller may no longer have the secrets at hand.
func (s *PaymentInfo) NameProvider(ctx context.Context, sellerID, storeID uuid.UUID, typed string) (merchant.Account, error) {
	account, err := s.Get(ctx, sellerID, storeID)
	if err != nil {
		return merchant.Account{}, err
	}
	name, err := provider.Parse(typed)
	if err != nil {
		return merchant.Account{}, fault.Invalid("pg_provider", "%s", err)
	}
	if err := s.Merchants.SetProvider(ctx, account, name); err != nil {
		return merchant.Account{}, err
	}
	return s.Merchants.Current(ctx, storeID)
}

// Get returns the store's own account.
func (s *PaymentInfo) Get(ctx context.Context, sellerID, storeID uuid.UUID) (merchant.Account, error) {
	if err := s.Sellers.MayManagePaymentInfo(ctx, sellerID, storeID); err != nil {
		return merchant.Account{}, err
	}
	return s.Merchants.Current(ctx, storeID)
}

// Configured reports whether the store has an account to sell on.
func (s *PaymentInfo) Configured(ctx context.Context, storeID uuid.UUID) (bool, error) {
	_, err := s.Merchants.ForSales(ctx, storeID)
	if fault.KindOf(err) == fault.KindNotFound {
		return false, nil
	}
	return err == nil, err
}
