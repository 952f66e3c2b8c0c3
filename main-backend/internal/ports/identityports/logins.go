package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/page"
)

// Logins keeps sign-ins under way and the logins that come of them. Their expiry is in real time.
type Logins interface {
	AddAttempt(ctx context.Context, attempt account.Attempt) error
	// NameAttempt gives the attempt a nickname, if there is such an attempt.
	NameAttempt(ctx context.Context, stateDigest []byte, nickname string) error
	// TakeAttempt removes the attempt as it returns it, so a state works once.
	TakeAttempt(ctx context.Context, stateDigest []byte) (account.Attempt, error)
	Save(ctx context.Context, login account.Login) error
	Lock(ctx context.Context, keyDigest []byte) (account.Login, error)
	// Holder returns the login's account, or account.ErrSignedOut. For a token that names no login, it returns the given account.
	Holder(ctx context.Context, accountID uuid.UUID, id account.LoginID) (account.State, error)
	// List returns the account's logins that have not expired, newest first.
	List(ctx context.Context, accountID uuid.UUID, now time.Time, request page.Request) (page.List[account.Login], error)
	End(ctx context.Context, keyDigest []byte) error
	// EndOwn returns account.ErrLoginNotFound unless the login is the account's.
	EndOwn(ctx context.Context, accountID uuid.UUID, id account.LoginID) error
	EndAll(ctx context.Context, accountID uuid.UUID) error
	// AccountsOf returns the accounts, one for each role, that the link signs in to.
	AccountsOf(ctx context.Context, link account.Link) ([]uuid.UUID, error)
	// BeganAfter reports whether one of those accounts has signed in after the instant.
	BeganAfter(ctx context.Context, link account.Link, instant time.Time) (bool, error)
	// PruneExpired also removes the apps' codes.
	PruneExpired(ctx context.Context, now time.Time) error
}

// AppCodes keeps the codes that apps trade for tokens.
type AppCodes interface {
	Save(ctx context.Context, code account.AppCode) error
	// Lock returns account.ErrBadGrant for an unknown code.
	Lock(ctx context.Context, codeDigest []byte) (account.AppCode, error)
}

// IdentityProviders are Google, Kakao, Naver and Apple.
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
