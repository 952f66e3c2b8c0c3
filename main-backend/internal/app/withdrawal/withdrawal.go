// Package withdrawal lets a person leave, and come back within the grace period.
package withdrawal

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/accounts"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

// Grace is how long a withdrawn account can be restored.
type Grace time.Duration

// Service holds the use cases.
type Service struct {
	Accounts *accounts.Service
	Stores   *stores.Service
	Orders   ports.Orders
	Logins   ports.Logins
	Grace    Grace
}

// Withdraw makes the account inactive. A seller's stores close and unpublish in the same transaction.
// A customer's lock keeps a payment from being honoured between the check and the commit.
func (s *Service) Withdraw(ctx context.Context, id uuid.UUID) (account.State, error) {
	return s.Accounts.Change(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
		uncollected, err := s.Orders.List(ctx, ports.OrderFilter{CustomerID: id, Statuses: order.UncollectedStatuses}, nil, 1)
		if err != nil {
			return err
		}
		if err := a.Withdraw(len(uncollected) > 0, time.Duration(s.Grace), now); err != nil {
			return err
		}
		return s.Stores.ShutAll(ctx, id)
	})
}

// FollowProvider withdraws and signs out the accounts of a person who has ended their link at the provider. Nobody can be asked,
// so an uncollected order does not stop it. Signing in again restores the account, as after any withdrawal.
func (s *Service) FollowProvider(ctx context.Context, link account.Link) error {
	ids, err := s.Logins.AccountsOf(ctx, link)
	for _, id := range ids {
		_, failed := s.Accounts.Change(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
			if err := errors.Join(a.Withdraw(false, time.Duration(s.Grace), now), s.Stores.ShutAll(ctx, id)); err != nil {
				return err
			}
			return s.Logins.EndAll(ctx, id)
		})
		err = errors.Join(err, failed)
	}
	return err
}

// Undo restores the account. A seller's stores stay drafts until they are published again.
func (s *Service) Undo(ctx context.Context, id uuid.UUID) (account.State, error) {
	return s.Accounts.Change(ctx, id, func(_ context.Context, a *account.Account, now time.Time) error { return a.CancelWithdrawal(now) })
}
