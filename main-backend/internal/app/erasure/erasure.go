// Package erasure removes the personal data of accounts whose grace period is over.
// Every step can be repeated, and an account stays due until all of them have worked.
package erasure

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Service holds the passes.
type Service struct {
	Tx            ports.Transactor
	Clock         ports.Clock
	Accounts      ports.Accounts
	Eraser        ports.Eraser
	Orders        ports.Orders
	History       ports.History
	Log           ports.OperatorLog
	Payments      ports.PaymentBackend
	Searches      ports.RecentSearches
	ImageRemovals ports.ImageRemovals
	Outbox        ports.Outbox
	Unlinks       ports.Unlinks
	Providers     ports.IdentityProviders
	UnlinkBackoff UnlinkBackoff
}

// EraseDueAccounts takes each as far as it can go now.
func (s *Service) EraseDueAccounts(ctx context.Context) error {
	now := s.Clock.Now()
	return sweep.IDs(ctx, s.Eraser.DueAccounts(ctx, now),
		func(ctx context.Context, id uuid.UUID) error { return s.erase(ctx, id, now) })
}

func (s *Service) erase(ctx context.Context, id uuid.UUID, now time.Time) error {
	if due, err := s.anonymise(ctx, id, now); err != nil || !due {
		return err
	}
	if err := errors.Join(s.Searches.Clear(ctx, id), s.scrubOrders(ctx, ports.OrderFilter{CustomerID: id})); err != nil {
		return err
	}
	stores, err := s.Eraser.StoresLeft(ctx, id)
	if err != nil {
		return err
	}
	finished := true
	for _, state := range stores {
		erased, err := s.eraseStore(ctx, state, now)
		if err != nil {
			return err
		}
		finished = finished && erased
	}
	if !finished {
		return nil
	}
	return s.Eraser.Finish(ctx, id, now)
}

// anonymise leaves a seller alone while any of their stores is suspended.
func (s *Service) anonymise(ctx context.Context, id uuid.UUID, now time.Time) (due bool, err error) {
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		state, err := s.Accounts.Lock(ctx, id)
		if err != nil || !state.PastGrace(now) {
			return err
		}
		suspended, err := s.Eraser.Suspended(ctx, id)
		if due = !suspended; err != nil || suspended || state.Anonymous {
			return err
		}
		return s.Eraser.Anonymise(ctx, id)
	})
	return due, err
}

// scrubOrders does PostgreSQL before MongoDB, which a copy under way cannot outrun because its version is then old,
// and once more after it, for an order that was brought back meanwhile.
func (s *Service) scrubOrders(ctx context.Context, filter ports.OrderFilter) error {
	if err := s.Eraser.ScrubOrders(ctx, filter); err != nil {
		return err
	}
	if err := s.History.Scrub(ctx, filter); err != nil {
		return err
	}
	return s.Eraser.ScrubOrders(ctx, filter)
}

// eraseStore waits for the last refund, because the event makes payment-backend give up the secret that refunds need.
func (s *Service) eraseStore(ctx context.Context, state store.State, now time.Time) (erased bool, err error) {
	if busy, err := s.Eraser.Busy(ctx, state.ID); err != nil || busy {
		return false, err
	}
	if err := s.scrubOrders(ctx, ports.OrderFilter{StoreID: state.ID}); err != nil {
		return false, err
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		if erased, err = s.Eraser.EraseStore(ctx, state.ID, now); err != nil || !erased {
			return err
		}
		if err := s.ImageRemovals.Schedule(ctx, state.Images, 0); err != nil {
			return err
		}
		return s.Outbox.StoreWithdrawn(ctx, state.ID)
	})
	return erased, err
}

// DropContacts erases what was kept of the customers to whom nothing is owed any more.
func (s *Service) DropContacts(ctx context.Context) error { return s.Eraser.DropContacts(ctx) }
