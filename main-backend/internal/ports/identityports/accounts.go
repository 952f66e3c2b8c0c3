package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Accounts keeps the accounts.
type Accounts interface {
	// Enrol locks and returns the identity's account in that role. The first time, it makes one with the given id.
	Enrol(ctx context.Context, id uuid.UUID, role account.Role, identity account.Identity, now time.Time) (account.State, error)
	Get(ctx context.Context, id uuid.UUID) (account.State, error)
	GetByConfirmation(ctx context.Context, tokenDigest []byte) (account.State, error)
	Lock(ctx context.Context, id uuid.UUID) (account.State, error)
	// LockSignedIn is Lock, but returns account.ErrSignedOut if the login is named and has ended.
	LockSignedIn(ctx context.Context, id uuid.UUID, login account.LoginID) (account.State, error)
	Save(ctx context.Context, state account.State) error
}

// Profiles keeps what customers tell sellers.
type Profiles interface {
	Save(ctx context.Context, customerID uuid.UUID, profile account.Profile) error
	// Of leaves out the customers who have none, and those who have withdrawn.
	Of(ctx context.Context, customerIDs []uuid.UUID) (map[uuid.UUID]account.Profile, error)
	// Contact also knows a customer who has withdrawn, and what was kept of an erased one.
	Contact(ctx context.Context, customerID uuid.UUID) (account.Contact, error)
}

// Confirmations queues, in the context's transaction, the mail with the link that confirms an account's new address.
type Confirmations interface {
	SendConfirmation(ctx context.Context, holder account.State, token string) error
}
