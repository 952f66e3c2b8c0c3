package payouts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/fault"
)

var errCannotAsk = errors.New("an account cannot be asked")

// Transfers makes and follows the transfers that main-backend asks for. It stores nothing of them, so a restore can lose nothing.
type Transfers struct {
	Registrar *Registrar
	Accounts  ports.PayoutAccounts
	Merchants ports.Merchants
	Partners  ports.Partners
}

// Check returns why the store cannot be paid now, if anything is in the way.
func (s *Transfers) Check(ctx context.Context, storeID uuid.UUID) (payout.Obstacle, error) {
	_, obstacle, err := s.check(ctx, storeID)
	return obstacle, err
}

func (s *Transfers) check(ctx context.Context, storeID uuid.UUID) (marketplace merchant.Account, _ payout.Obstacle, _ error) {
	stored, err := s.Accounts.Get(ctx, storeID)
	if isNotFound(err) {
		return marketplace, payout.NoAccount, nil
	}
	if err == nil {
		marketplace, err = s.Registrar.marketplace(ctx)
	}
	if err == nil {
		err = s.Partners.CheckService(ctx, marketplace)
	}
	var partner payout.Partner
	if err == nil {
		partner, err = s.Registrar.partner(ctx, marketplace, stored)
	}
	if obstacle := obstacleOf(err); err == nil || obstacle != "" {
		return marketplace, cmp.Or(obstacle, partner.Obstacle()), nil
	}
	return marketplace, "", err
}

// obstacleOf is empty for an error that may pass by itself.
func obstacleOf(err error) payout.Obstacle {
	switch {
	case errors.Is(err, merchant.ErrRejected), errors.Is(err, payout.ErrService), errors.Is(err, payout.ErrNotOffered):
		return payout.Service
	case errors.Is(err, payout.ErrNotTrading):
		return payout.NotTrading
	case fault.KindOf(err) == fault.KindInvalid:
		return payout.Unverified
	case fault.KindOf(err) == fault.KindConflict:
		return payout.NotApproved
	}
	return ""
}

// Send may be repeated: it returns the transfer that has the key, whenever that was made. With an obstacle none is known.
func (s *Transfers) Send(ctx context.Context, key payout.Key, amount money.KRW) (payout.Transfer, payout.Obstacle, error) {
	if earlier, err := s.Find(ctx, key); errors.Is(err, errCannotAsk) {
		return earlier, payout.Service, nil
	} else if !errors.Is(err, payout.ErrNoTransfer) {
		return earlier, "", err
	}
	marketplace, obstacle, err := s.check(ctx, key.StoreID)
	if err != nil || obstacle != "" {
		return payout.Transfer{}, obstacle, err
	}
	sent, err := s.Partners.Send(ctx, marketplace, key, amount)
	return sent, "", hideRejection(err)
}

// Find returns payout.ErrNoTransfer only if every account that can have it has said so.
func (s *Transfers) Find(ctx context.Context, key payout.Key) (found payout.Transfer, err error) {
	err = s.askEach(ctx, []payout.Date{key.Date}, func(account merchant.Account) error {
		if found.Status != "" {
			return nil
		}
		transfer, err := s.Partners.Find(ctx, account, key)
		if found = transfer; errors.Is(err, payout.ErrNoTransfer) {
			return nil
		}
		return err
	})
	if err == nil && found.Status == "" {
		err = payout.ErrNoTransfer
	}
	return found, err
}

// List returns the transfers that match. For named stores it leaves out an earlier account that cannot be asked, so that their later transfers are still followed.
func (s *Transfers) List(ctx context.Context, filter payout.Filter) (all []payout.Transfer, err error) {
	seen := map[payout.Key]bool{} // Two PortOne stores of one company share their partners.
	var complete []payout.Date
	if len(filter.StoreIDs) == 0 {
		complete = filter.Dates
	}
	err = s.askEach(ctx, complete, func(account merchant.Account) error {
		listed, err := s.Partners.List(ctx, account, filter)
		listed = slices.DeleteFunc(listed, func(t payout.Transfer) bool { return seen[t.Key] })
		for _, transfer := range listed {
			seen[transfer.Key] = true
		}
		all = append(all, listed...)
		return err
	})
	return all, err
}

// askEach also asks the accounts that the marketplace has left. It does without one that PortOne refuses, unless that can have a transfer of the dates.
func (s *Transfers) askEach(ctx context.Context, dates []payout.Date, ask func(merchant.Account) error) error {
	accounts, err := s.Merchants.OfStore(ctx, merchant.Marketplace)
	for i, account := range accounts {
		needed := i == 0 || len(dates) > 0 && slices.Min(dates) <= payout.DateAt(account.ReplacedAt)
		switch err := ask(account); {
		case obstacleOf(err) == payout.Service && needed:
			return fault.Unavailable("PortOne's partner service", fmt.Errorf("%w: %s", errCannotAsk, err.Error()))
		case err != nil && obstacleOf(err) != payout.Service:
			return err
		}
	}
	return err
}
