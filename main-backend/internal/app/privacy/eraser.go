package privacy

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// Eraser asks each context to erase what it keeps in PostgreSQL. Its methods run in the caller's transaction.
// It implements identityports.Eraser.
type Eraser struct {
	Sealer   *Sealer
	Contexts []privacyports.PersonalData
	Stores   catalogports.StoreErasure
	Balances privacyports.Balances
	Disputes privacyports.Disputes
	Pending  privacyports.PendingErasures
}

// Blocked reports whether the account has an open complaint, or a store that is suspended or has a balance. Each keeps it from being erased.
func (e *Eraser) Blocked(ctx context.Context, accountID uuid.UUID) (bool, error) {
	if disputed, err := e.Disputes.AnyOpen(ctx, accountID); err != nil || disputed {
		return disputed, err
	}
	if suspended, err := e.Stores.AnySuspended(ctx, accountID); err != nil || suspended {
		return suspended, err
	}
	return e.Balances.AnyOfSeller(ctx, accountID)
}

// EraseAccount takes a locked account. It does nothing to one that is anonymous already.
func (e *Eraser) EraseAccount(ctx context.Context, holder account.State) error {
	if holder.Anonymous {
		return nil
	}
	if holder.Role == account.Customer {
		if err := e.Sealer.begin(ctx, holder.ID); err != nil {
			return err
		}
	}
	for _, data := range e.Contexts {
		if err := data.EraseAccount(ctx, holder.ID); err != nil {
			return err
		}
	}
	if holder.Role != account.Customer {
		return nil
	}
	return e.Pending.Add(ctx, privacyports.Erased{ID: holder.ID})
}

// eraseStore reports false if the store was erased already, is suspended, or has a balance.
func (e *Eraser) eraseStore(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error) {
	if owed, err := e.Balances.AnyOfStore(ctx, storeID); err != nil || owed {
		return false, err
	}
	if first, err := e.Stores.MarkErased(ctx, storeID, now); err != nil || !first {
		return false, err
	}
	for _, data := range e.Contexts {
		if err := data.EraseStore(ctx, storeID); err != nil {
			return false, err
		}
	}
	return true, e.Pending.Add(ctx, privacyports.Erased{ID: storeID, IsStore: true})
}
