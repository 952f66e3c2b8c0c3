package merchants

import (
	"cmp"
	"context"
	"errors"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/domain/provider"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

// ErrErased is the cause of a merchant.ErrRejected for a store that has left.
var ErrErased = errors.New("the payment info has been erased")

// Lookup asks PortOne about payments, and keeps what the answers show about the accounts: a rejected secret, and the gateway.
type Lookup struct {
	Merchants ports.Merchants
	Gateway   ports.Gateway
}

// Account returns an account. One that has been erased is as good as rejected.
func (s *Lookup) Account(ctx context.Context, ref merchant.Ref) (merchant.Account, error) {
	account, err := s.Merchants.Get(ctx, ref)
	if fault.KindOf(err) == fault.KindNotFound {
		return merchant.Account{Ref: ref}, merchant.ErrRejected.Because(ErrErased)
	}
	return account, err
}

// Pinned fetches a payment with the current secret of the account that it is pinned to.
func (s *Lookup) Pinned(ctx context.Context, state payment.State) (payment.Snapshot, error) {
	account, err := s.Account(ctx, state.Merchant)
	if err != nil {
		return payment.Snapshot{}, err
	}
	return s.Fetch(ctx, account, state.ID)
}

// Fetch returns what PortOne says of a payment now.
func (s *Lookup) Fetch(ctx context.Context, account merchant.Account, paymentID string) (payment.Snapshot, error) {
	seen, err := s.Gateway.Fetch(ctx, account, paymentID)
	if err := s.Note(ctx, account, err); err != nil {
		return seen, err
	}
	if name := provider.Name(seen.Provider); account.Learns(seen.ChannelKey, name) {
		return seen, s.Merchants.SetProvider(ctx, account, name)
	}
	return seen, nil
}

// Note records what the result of a call to PortOne shows about the account's secret, and returns that result.
func (s *Lookup) Note(ctx context.Context, account merchant.Account, result error) error {
	rejected := errors.Is(result, merchant.ErrRejected)
	if (rejected || result == nil) && rejected != account.Rejected {
		if err := s.Merchants.SetRejected(ctx, account, rejected); err != nil {
			return err
		}
	}
	return result
}

// Search asks each of the accounts about a payment that has no record, and so is pinned to none. If PortOne has not heard
// of it, the answer is that of the first account. An account that cannot be asked is an error, unless another has the payment.
func (s *Lookup) Search(ctx context.Context, accounts []merchant.Account, paymentID string) (merchant.Ref, payment.Snapshot, error) {
	if len(accounts) == 0 {
		return merchant.Ref{}, payment.Snapshot{}, merchant.ErrRejected.Because(errors.New("the store has no payment info"))
	}
	var failure error
	for i, account := range accounts {
		if i > 0 && account.OfMarketplace() && account.Rejected { // One that it has left must not stop every store's search.
			continue
		}
		seen, err := s.Fetch(ctx, account, paymentID)
		if err == nil && (seen.Status != payment.GatewayUnpaid || !seen.ChangedAt.IsZero()) {
			return account.Ref, seen, nil
		}
		failure = cmp.Or(failure, err)
	}
	return accounts[0].Ref, payment.Snapshot{PaymentID: paymentID, Status: payment.GatewayUnpaid}, failure
}
