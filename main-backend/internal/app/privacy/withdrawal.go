package privacy

import (
	"context"
	"errors"
	"time"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Grace is how long a withdrawn account can be restored.
type Grace time.Duration

// Withdrawal makes accounts inactive, and active again.
type Withdrawal struct {
	Accounts *identity.Updater
	Stores   *catalog.Updater
	Orders   orderingports.Orders
	Logins   identityports.Logins
	Grace    Grace
}

// Withdraw makes the account inactive. A seller's stores close and unpublish in the same transaction.
// A customer's lock keeps a payment from becoming a sale between the check and the commit.
func (s *Withdrawal) Withdraw(ctx context.Context, actor access.Actor) (account.State, error) {
	if err := actor.Check(access.Withdraw); err != nil {
		return account.State{}, err
	}
	return s.Accounts.Update(ctx, actor.AccountID, func(ctx context.Context, a *account.Account, now time.Time) error {
		uncollected, err := s.Orders.List(ctx, orderingports.OrderFilter{CustomerID: actor.AccountID, Statuses: order.UncollectedStatuses}, nil, 1)
		if err != nil {
			return err
		}
		if err := a.Withdraw(len(uncollected) > 0, time.Duration(s.Grace), now); err != nil {
			return err
		}
		return s.Stores.ShutAll(ctx, actor.AccountID)
	})
}

// Cancel restores the account. A seller's stores stay drafts until they are published again.
func (s *Withdrawal) Cancel(ctx context.Context, actor access.Actor) (account.State, error) {
	if err := actor.Check(access.Withdraw); err != nil {
		return account.State{}, err
	}
	return s.Accounts.Update(ctx, actor.AccountID, func(_ context.Context, a *account.Account, now time.Time) error {
		return a.CancelWithdrawal(now)
	})
}

// FollowProvider withdraws and signs out the accounts of a person who has ended their link at the provider. Nobody can be asked,
// so an uncollected order does not stop it. Signing in again restores the account, as after any withdrawal.
func (s *Withdrawal) FollowProvider(ctx context.Context, actor access.Actor, link account.Link) error {
	if err := actor.Check(access.ReportUnlink); err != nil {
		return err
	}
	ids, err := s.Logins.AccountsOf(ctx, link)
	for _, id := range ids {
		_, failed := s.Accounts.Update(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
			if err := errors.Join(a.Withdraw(false, time.Duration(s.Grace), now), s.Stores.ShutAll(ctx, id)); err != nil {
				return err
			}
			return s.Logins.EndAll(ctx, id)
		})
		err = errors.Join(err, failed)
	}
	return err
}

// FollowProviderAt is FollowProvider for a notice that says when the link ended.
// A person who has signed in since has made a new link, which a late or repeated notice must not end.
func (s *Withdrawal) FollowProviderAt(ctx context.Context, actor access.Actor, link account.Link, endedAt time.Time) error {
	if err := actor.Check(access.ReportUnlink); err != nil {
		return err
	}
	if renewed, err := s.Logins.BeganAfter(ctx, link, endedAt); err != nil || renewed {
		return err
	}
	return s.FollowProvider(ctx, actor, link)
}
