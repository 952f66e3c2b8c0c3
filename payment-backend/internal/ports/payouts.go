package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/domain/merchant"
	"lastcall/payment-backend/internal/domain/money"
	"lastcall/payment-backend/internal/domain/payout"
)

// PayoutAccounts stores where each store is paid.
type PayoutAccounts interface {
	// Add does nothing if the store has one.
	Add(ctx context.Context, state payout.State) error
	Get(ctx context.Context, storeID uuid.UUID) (payout.State, error)
	// OfStores leaves out those that have none.
	OfStores(ctx context.Context, storeIDs []uuid.UUID) ([]payout.State, error)
	Lock(ctx context.Context, storeID uuid.UUID) (*payout.Account, error)
	Save(ctx context.Context, state payout.State) error
	// ClaimChanges returns stores whose change is due, and hides them from other replicas for a while.
	ClaimChanges(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error)
	// Changing returns every store that has a change waiting.
	Changing(ctx context.Context) ([]uuid.UUID, error)
}

// Partners is PortOne's partner service, asked with an account of the marketplace's.
// Any call can return merchant.ErrRejected or payout.ErrService.
type Partners interface {
	// CheckService refuses a service that would not pay a transfer's amount as it is.
	CheckService(ctx context.Context, account merchant.Account) error
	// Holder returns the name that the bank has for an account, or nothing if the bank does not say.
	Holder(ctx context.Context, account merchant.Account, asked payout.BankAccount) (string, error)
	// Partner is not found for a store that has never been registered.
	Partner(ctx context.Context, account merchant.Account, storeID uuid.UUID) (payout.Partner, error)
	// Register creates the store's partner, or replaces its data.
	Register(ctx context.Context, account merchant.Account, business payout.Business, paidTo payout.BankAccount) (payout.Partner, error)
	// Send returns the transfer that has the key, which may be an earlier one with another amount.
	Send(ctx context.Context, account merchant.Account, key payout.Key, amount money.KRW) (payout.Transfer, error)
	// Find knows only whether the transfer is sent or paid.
	Find(ctx context.Context, account merchant.Account, key payout.Key) (payout.Transfer, error)
	// List also knows failures. It includes what people have entered in the console for a store.
	List(ctx context.Context, account merchant.Account, filter payout.Filter) ([]payout.Transfer, error)
}

// BankEvent is news of a store's bank account.
type BankEvent string

// The events.
const (
	ChangeRequested BankEvent = "change_requested"
	ChangeFailed    BankEvent = "change_failed"
)

// Payees is main-backend's side of a store's payouts.
type Payees interface {
	Business(ctx context.Context, storeID uuid.UUID) (payout.Business, error)
	// Tell returns once the owner's mail is queued.
	Tell(ctx context.Context, storeID uuid.UUID, event BankEvent, about payout.BankAccount) error
	// RecoverTransfer reports whether the transfer was news.
	RecoverTransfer(ctx context.Context, transfer payout.Transfer) (bool, error)
}

// PayoutRecovery is the payouts' part in the recovery from a restore.
type PayoutRecovery interface {
	// Recover returns the ids of the transfers that main-backend had lost.
	Recover(ctx context.Context, since time.Time) ([]string, error)
}
