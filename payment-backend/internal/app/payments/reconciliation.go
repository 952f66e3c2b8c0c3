package payments

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/batch"
)

const (
	// retryAfter is the longest that a failed or interrupted listing waits.
	retryAfter = 30 * time.Second
	// idleAfter outlasts the business day of the last checkout, in which a late charge or a console refund matters most.
	idleAfter = 48 * time.Hour
	// noteActivityEvery spares most checkouts a write.
	noteActivityEvery = time.Hour
)

// ReconciliationConfig sets how often each account is listed.
type ReconciliationConfig struct {
	Interval time.Duration
	// IdleInterval is for an account that has had no checkout lately.
	IdleInterval time.Duration
	// Overlap covers the difference between the clocks, and payments that show in PortOne's listing late.
	Overlap time.Duration
}

// Slack is how much longer than Interval an account waits, by when it was last active.
func (p ReconciliationConfig) Slack(activeAt, now time.Time) time.Duration {
	if now.Sub(activeAt) < idleAfter {
		return 0
	}
	return max(0, p.IdleInterval-p.Interval)
}

// Reconciliation finds what nobody reported: a charge after its cart expired, or a refund made in PortOne's console.
type Reconciliation struct {
	Lookup   *merchants.Lookup
	Capture  *Capture
	Schedule ports.Reconciliations
	Payments ports.Payments
	Gateway  ports.Gateway
	Clock    ports.Clock
	Config   ReconciliationConfig
}

// NoteCheckout keeps the account at the short interval.
func (s *Reconciliation) NoteCheckout(ctx context.Context, account merchant.Account) error {
	if now := s.Clock.Now(); now.Sub(account.ActiveAt) >= noteActivityEvery {
		return s.Schedule.Wake(ctx, account.Ref, now)
	}
	return nil
}

// Run reconciles the accounts that are due.
func (s *Reconciliation) Run(ctx context.Context) error {
	now := s.Clock.Now()
	return batch.Drain(ctx,
		func(limit int) ([]ports.Reconciliation, error) {
			return s.Schedule.Claim(ctx, now, now.Add(min(retryAfter, s.Config.Interval)), limit)
		},
		func(ctx context.Context, due ports.Reconciliation) error {
			if err := s.reconcile(ctx, due, now); err != nil && !errors.Is(err, merchant.ErrRejected) {
				return fmt.Errorf("store %s: %w", due.Account.Holder, err)
			}
			return nil
		})
}

// reconcile moves the account's mark only when the listing was complete and all of it has been dealt with.
func (s *Reconciliation) reconcile(ctx context.Context, due ports.Reconciliation, now time.Time) error {
	account, err := s.Lookup.Account(ctx, due.Account)
	if err != nil {
		return err
	}
	var unsynced error
	until := s.Clock.Real()
	err = s.Gateway.ListChanged(ctx, account, due.ListedUntil.Add(-s.Config.Overlap), until, func(listed []payment.Snapshot) error {
		unsynced = errors.Join(unsynced, s.syncListed(ctx, account, listed))
		return ctx.Err()
	})
	if err := errors.Join(s.Lookup.Note(ctx, account, err), unsynced); err != nil {
		return err
	}
	due.ListedUntil = until
	return s.Schedule.Complete(ctx, due, now.Add(s.Config.Interval+s.Config.Slack(due.ActiveAt, now)))
}

// syncListed leaves alone the payments that other systems take through the same PortOne store.
func (s *Reconciliation) syncListed(ctx context.Context, account merchant.Account, listed []payment.Snapshot) error {
	seen := make(map[string]payment.Snapshot, len(listed))
	for _, snapshot := range listed {
		seen[snapshot.PaymentID] = snapshot
	}
	ours, failures := s.Payments.Among(ctx, account.PortOneStoreID, slices.Sorted(maps.Keys(seen)))
	for _, state := range ours {
		if account.Lists(state.Merchant) && state.Behind(seen[state.ID]) {
			_, err := s.Capture.Sync(ctx, state)
			failures = errors.Join(failures, err)
		}
	}
	return failures
}
