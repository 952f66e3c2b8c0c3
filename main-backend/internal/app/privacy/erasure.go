package privacy

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
	"lastcall/platform/batch"
)

// contactCheckInterval is the longest that a contact stays stored once nothing is owed. Nobody is shown it in that time.
const contactCheckInterval = time.Hour

// Erasure removes the personal data of accounts whose grace period is over.
// Every step can be repeated, and an account stays due until all of them have worked.
type Erasure struct {
	Tx             ports.Transactor
	Clock          ports.Clock
	Eraser         *Eraser
	Accounts       identityports.Accounts
	AccountErasure identityports.AccountErasure
	StoreErasure   catalogports.StoreErasure
	OrderErasure   orderingports.OrderErasure
	Searches       catalogports.RecentSearches
	Orders         orderingports.Orders
	Archive        orderingports.Archive
	Pending        privacyports.PendingErasures
	Log            privacyports.OperatorLog
	Payments       privacyports.PaymentBackend
	Outbox         privacyports.Outbox
}

// EraseDueAccounts takes each as far as it can go now.
func (s *Erasure) EraseDueAccounts(ctx context.Context) error {
	now := s.Clock.Now()
	return batch.RunIDs(ctx, s.AccountErasure.Due(ctx, now), func(ctx context.Context, id uuid.UUID) error { return s.erase(ctx, id, now) })
}

// DropContacts erases what was kept of the customers to whom nothing is owed any more.
func (s *Erasure) DropContacts(ctx context.Context) error {
	now := s.Clock.Now()
	return s.AccountErasure.DropContacts(ctx, now, now.Add(contactCheckInterval))
}

func (s *Erasure) erase(ctx context.Context, id uuid.UUID, now time.Time) error {
	if due, err := s.eraseAccount(ctx, id, now); err != nil || !due {
		return err
	}
	if err := s.Eraser.Sealer.finish(ctx, id); err != nil {
		return err
	}
	if err := errors.Join(s.Searches.Clear(ctx, id), s.scrubOrders(ctx, orderingports.OrderFilter{CustomerID: id})); err != nil {
		return err
	}
	storeIDs, err := s.StoreErasure.NotErased(ctx, id)
	if err != nil {
		return err
	}
	finished := true
	for _, storeID := range storeIDs {
		erased, err := s.eraseStore(ctx, storeID, now)
		if err != nil {
			return err
		}
		finished = finished && erased
	}
	if !finished {
		return nil
	}
	return s.AccountErasure.Finish(ctx, id, now)
}

func (s *Erasure) eraseAccount(ctx context.Context, id uuid.UUID, now time.Time) (due bool, err error) {
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		state, err := s.Accounts.Lock(ctx, id)
		if err != nil || !state.PastGrace(now) {
			return err
		}
		blocked, err := s.Eraser.Blocked(ctx, id)
		if due = !blocked; err != nil || blocked {
			return err
		}
		return s.Eraser.EraseAccount(ctx, state)
	})
	return due, err
}

// scrubOrders does PostgreSQL first, which makes the version of any copy that is under way too old to be trusted.
// It does PostgreSQL again after MongoDB, for an order that was unarchived meanwhile.
func (s *Erasure) scrubOrders(ctx context.Context, filter orderingports.OrderFilter) error {
	if err := s.OrderErasure.Scrub(ctx, filter); err != nil {
		return err
	}
	if err := s.Archive.Scrub(ctx, filter); err != nil {
		return err
	}
	return s.OrderErasure.Scrub(ctx, filter)
}

// eraseStore waits for the last refund, because the event makes payment-backend delete the secret that refunds need.
func (s *Erasure) eraseStore(ctx context.Context, storeID uuid.UUID, now time.Time) (erased bool, err error) {
	if unfinished, err := s.OrderErasure.AnyUnfinished(ctx, storeID); err != nil || unfinished {
		return false, err
	}
	if err := s.scrubOrders(ctx, orderingports.OrderFilter{StoreID: storeID}); err != nil {
		return false, err
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		if erased, err = s.Eraser.eraseStore(ctx, storeID, now); err != nil || !erased {
			return err
		}
		return s.Outbox.StoreWithdrawn(ctx, storeID)
	})
	return erased, err
}
