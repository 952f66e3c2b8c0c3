package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Logins keeps sign-ins under way and the logins that come of them. Their expiry is in real time.
type Logins interface {
	AddAttempt(ctx context.Context, attempt account.Attempt) error
	// TakeAttempt removes the attempt as it returns it, so a state works once.
	TakeAttempt(ctx context.Context, stateDigest []byte) (account.Attempt, error)
	Save(ctx context.Context, login account.Login) error
	Lock(ctx context.Context, keyDigest []byte) (account.Login, error)
	// Holder returns the login's account, or account.ErrSignedOut. For a token that names no login, it returns the given account.
	Holder(ctx context.Context, accountID uuid.UUID, id account.LoginID) (account.State, error)
	End(ctx context.Context, keyDigest []byte) error
	EndAll(ctx context.Context, accountID uuid.UUID) error
	// AccountsOf returns the accounts, one for each role, that the link signs in to.
	AccountsOf(ctx context.Context, link account.Link) ([]uuid.UUID, error)
	PruneExpired(ctx context.Context, now time.Time) error
}

// IdentityProviders are Google, Kakao and Naver.
type IdentityProviders interface {
	AuthorizeURL(attempt account.Attempt, state string) (string, error)
	Identify(ctx context.Context, attempt account.Attempt, state, code string) (account.Identity, error)
	// Unlink succeeds also for a link that has already ended.
	Unlink(ctx context.Context, link account.Link) error
}

// AccessTokens signs the tokens that both services accept.
type AccessTokens interface {
	Issue(holder account.State, login account.LoginID, lifetime time.Duration) (string, error)
}
