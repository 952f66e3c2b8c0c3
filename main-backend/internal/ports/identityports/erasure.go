package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/batch"
)

// Eraser lets a sign-in finish an erasure that the scheduled work has not reached yet.
type Eraser interface {
	// Blocked reports whether something keeps the account from being erased.
	Blocked(ctx context.Context, accountID uuid.UUID) (bool, error)
	// EraseAccount takes a locked account, in the context's transaction.
	EraseAccount(ctx context.Context, holder account.State) error
}

// AccountErasure keeps how far each account's erasure is.
type AccountErasure interface {
	// Due returns the accounts past their grace period whose erasure is not finished.
	Due(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID]
	Finish(ctx context.Context, accountID uuid.UUID, now time.Time) error
	// DropContacts erases the kept contacts of the customers who have no unfinished order left.
	// It looks only at those whose check is due, and puts the ones that it keeps off until nextCheck.
	DropContacts(ctx context.Context, now, nextCheck time.Time) error
}
