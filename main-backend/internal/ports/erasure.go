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
	DueAccounts(ctx context.Context, now time.Time) Backlog[uuid.UUID]
	// Anonymise empties a locked account and all that hangs on it, and queues the end of its provider link.
	// A customer is queued to be passed on, and their contact is kept if they have an order that is unfinished.
	Anonymise(ctx context.Context, accountID uuid.UUID) error
	// ScrubOrders removes the notes of the orders that match, and the store's name if they are chosen by store.
	ScrubOrders(ctx context.Context, filter OrderFilter) error
	// StoresLeft returns the seller's stores that are not yet erased.
	StoresLeft(ctx context.Context, sellerID uuid.UUID) ([]store.State, error)
	// Busy reports whether the store has an order that is unfinished: open, owing a refund, or with an unconfirmed payment.
	Busy(ctx context.Context, storeID uuid.UUID) (bool, error)
	// EraseStore also queues the store to be passed on. It reports false if the store was already erased, or is suspended.
	EraseStore(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error)
	Finish(ctx context.Context, accountID uuid.UUID, now time.Time) error
	// Suspended reports whether the seller has a store that is suspended and not erased.
	Suspended(ctx context.Context, sellerID uuid.UUID) (bool, error)
	// Erased reports which of an order's parties are.
	Erased(ctx context.Context, customerID, storeID uuid.UUID) (customer, store bool, err error)
	// DropContacts erases the kept contacts of the customers who have no unfinished order left.
	DropContacts(ctx context.Context) error
	// ToPassOn returns the erasures that the operators' log and payment-backend have yet to learn of.
	ToPassOn(ctx context.Context) Backlog[Erasure]
	PassedOn(ctx context.Context, id uuid.UUID) error
}

// Erasure names an erased customer or store.
type Erasure struct {
	ID      uuid.UUID
	IsStore bool
}

// OperatorLog is the record of operators' writes. It is never called inside a transaction.
type OperatorLog interface {
	// Forget erases the free text of the actions that name any of the ids, and of those that will.
	Forget(ctx context.Context, ids []string) error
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
