package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
)

// Eraser removes personal data from PostgreSQL. Amounts stay.
type Eraser interface {
	// DueAccounts returns those past their grace period whose erasure is not finished.
	DueAccounts(ctx context.Context, now time.Time, batch Batch) ([]uuid.UUID, error)
	// Anonymise empties a locked account and all that hangs on it, and queues the end of its provider link.
	Anonymise(ctx context.Context, accountID uuid.UUID) error
	// ScrubOrders removes the notes of the orders that match, and the store's name if they are chosen by store.
	ScrubOrders(ctx context.Context, filter OrderFilter) error
	// StoresLeft returns the seller's stores that are not yet erased.
	StoresLeft(ctx context.Context, sellerID uuid.UUID) ([]store.State, error)
	// Busy reports whether the store has an order or a refund that is open.
	Busy(ctx context.Context, storeID uuid.UUID) (bool, error)
	// EraseStore reports false if the store was already erased.
	EraseStore(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error)
	Finish(ctx context.Context, accountID uuid.UUID, now time.Time) error
}

// Unlinks is the queue of provider links to end. It runs on real time.
type Unlinks interface {
	// Claim leases the next that are due, so that one which is not marked done comes again later.
	Claim(ctx context.Context, limit int, retryAfter time.Duration) ([]Unlink, error)
	Done(ctx context.Context, id uuid.UUID) error
}

// Unlink is a queued link.
type Unlink struct {
	ID uuid.UUID
	account.Link
	// StillInUse says that the same person has another account, which needs the link.
	StillInUse bool
}
