package privacyports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/platform/batch"
)

// PersonalData is what one context keeps in PostgreSQL about people and stores. Erasing runs in the caller's transaction,
// once for each account or store. Amounts stay.
type PersonalData interface {
	Exporter
	EraseAccount(ctx context.Context, accountID uuid.UUID) error
	EraseStore(ctx context.Context, storeID uuid.UUID) error
}

// Erased names an erased customer or store.
type Erased struct {
	ID      uuid.UUID
	IsStore bool
}

// PendingErasures are those that the operators' log and payment-backend do not know of yet.
type PendingErasures interface {
	Add(ctx context.Context, erased Erased) error
	All(ctx context.Context) batch.Backlog[Erased]
	Remove(ctx context.Context, id uuid.UUID) error
}

// OperatorLog is the record of operators' writes. It is never called inside a transaction.
type OperatorLog interface {
	// Forget erases the free text of the actions that name any of the ids, and of those that will.
	Forget(ctx context.Context, ids []string) error
}

// Outbox writes events for payment-backend in the context's transaction.
type Outbox interface {
	StoreWithdrawn(ctx context.Context, storeID uuid.UUID) error
}

// PaymentBackend is the other service. It is never called inside a transaction.
type PaymentBackend interface {
	// WithdrawStore says what Outbox.StoreWithdrawn does, and is answered once that is stored.
	WithdrawStore(ctx context.Context, storeID uuid.UUID) error
	// EraseNotes erases what operators wrote about the payments.
	EraseNotes(ctx context.Context, paymentIDs []string) error
}

// Balances knows whether money is still owed between the marketplace and a store, which keeps that from being erased.
type Balances interface {
	AnyOfSeller(ctx context.Context, sellerID uuid.UUID) (bool, error)
	AnyOfStore(ctx context.Context, storeID uuid.UUID) (bool, error)
}

// Disputes knows whether a customer, or a store of a seller, has a complaint that is not closed. Erasure waits for that.
type Disputes interface {
	AnyOpen(ctx context.Context, accountID uuid.UUID) (bool, error)
}
