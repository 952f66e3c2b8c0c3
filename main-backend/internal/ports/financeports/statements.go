package financeports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Accounts keeps where each store's statements stand. An account is changed under its store's lock.
type Accounts interface {
	// Get returns a new account for a store that has none.
	Get(ctx context.Context, storeID uuid.UUID) (statement.AccountState, error)
	Save(ctx context.Context, state statement.AccountState) error
	// Due returns the stores that need a statement for a week before the given one, some more than once.
	Due(ctx context.Context, before calendar.BookWeek) batch.Backlog[uuid.UUID]
	// Balance reads all its parts at one moment.
	Balance(ctx context.Context, storeID uuid.UUID) (statement.Balance, error)
	// Bills returns the accounts that carry a debt of their store's.
	Bills(ctx context.Context, request page.Request) (page.List[Named[statement.AccountState]], error)
}

// Named is something with the name of its store.
type Named[T any] struct {
	Item      T
	StoreName string
}

// Lines are the journal's entries that enter statements.
type Lines interface {
	// SetDue says when those of a payment that wait may enter one. That is zero for not yet known.
	SetDue(ctx context.Context, paymentID string, at time.Time) error
	// FirstDue is zero if none of the store's is waiting.
	FirstDue(ctx context.Context, storeID uuid.UUID) (time.Time, error)
	// Postpone makes those of the store that are due earlier due then.
	Postpone(ctx context.Context, storeID uuid.UUID, until time.Time) error
	// Take gives the statement all that are due before its week ends.
	Take(ctx context.Context, key statement.Key) ([]journal.Entry, error)
	// Of returns a statement's lines, oldest first.
	Of(ctx context.Context, key statement.Key) ([]journal.Entry, error)
}

// Statements is append-only.
type Statements interface {
	Add(ctx context.Context, issued statement.Statement) error
	Get(ctx context.Context, key statement.Key) (statement.Statement, error)
	// OfStore returns the newest first.
	OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[statement.Outcome], error)
}

// Sellers tells a store's seller of its money, in the context's transaction.
type Sellers interface {
	StatementIssued(ctx context.Context, shop store.State, issued statement.Statement, now time.Time) error
	PayoutFailed(ctx context.Context, shop store.State, payout statement.Payout, now time.Time) error
	BankChangeRequested(ctx context.Context, shop store.State, maskedAccount string, now time.Time) error
	BankChangeFailed(ctx context.Context, shop store.State, maskedAccount string, now time.Time) error
}
