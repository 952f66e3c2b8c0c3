package ports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Accounts keeps the accounts.
type Accounts interface {
	// Enrol returns the identity's account in that role. The first time, it makes one with the given id.
	Enrol(ctx context.Context, id uuid.UUID, role account.Role, identity account.Identity, now time.Time) (account.State, error)
	Get(ctx context.Context, id uuid.UUID) (account.State, error)
	Lock(ctx context.Context, id uuid.UUID) (account.State, error)
}

// Logins keeps sign-ins under way and the logins that come of them. Their expiry is in real time.
type Logins interface {
	AddAttempt(ctx context.Context, attempt account.Attempt) error
	// TakeAttempt removes the attempt as it returns it, so a state works once.
	TakeAttempt(ctx context.Context, stateDigest []byte) (account.Attempt, error)
	Save(ctx context.Context, login account.Login) error
	Lock(ctx context.Context, keyDigest []byte) (account.Login, error)
	End(ctx context.Context, keyDigest []byte) error
	PruneExpired(ctx context.Context, now time.Time) error
}

// IdentityProviders are Google, Kakao and Naver.
type IdentityProviders interface {
	AuthorizeURL(attempt account.Attempt, state string) (string, error)
	Identify(ctx context.Context, attempt account.Attempt, state, code string) (account.Identity, error)
}

// AccessTokens signs the tokens that both services accept.
type AccessTokens interface {
	Issue(holder account.State, lifetime time.Duration) (string, error)
}
