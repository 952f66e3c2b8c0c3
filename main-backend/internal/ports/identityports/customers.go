package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Blocks keeps every block. Its writes run under the account's lock.
type Blocks interface {
	// Add also keeps a mark of the person, from which nothing can be learned without the encryption keys.
	Add(ctx context.Context, block account.Block) error
	// Lift ends those of the account that are in force.
	Lift(ctx context.Context, accountID uuid.UUID, now time.Time) error
	// Inherit gives a new customer the block that is in force on the same person's erased account. It returns its end, or zero.
	Inherit(ctx context.Context, accountID uuid.UUID, link account.Link, now time.Time) (time.Time, error)
	// Of returns the newest first.
	Of(ctx context.Context, accountID uuid.UUID) ([]account.Block, error)
	// DropMarks forgets the people whose blocks have ended.
	DropMarks(ctx context.Context, now time.Time) error
}

// CustomerQuery matches a customer by any field that is not empty.
type CustomerQuery struct {
	Email, Phone string
	// Nickname matches the beginning of one.
	Nickname string
}

// Customers finds them for operators.
type Customers interface {
	Get(ctx context.Context, id uuid.UUID) (account.Summary, error)
	// Find ignores letter case and spaces, and leaves out those who have withdrawn.
	Find(ctx context.Context, query CustomerQuery, limit int) ([]account.Summary, error)
}
