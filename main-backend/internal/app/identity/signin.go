package identity

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
)

// AttemptLifetime is how long a person has to finish at the provider.
const AttemptLifetime = 10 * time.Minute

// Lifetimes are those of the two tokens.
type Lifetimes struct {
	Access  time.Duration
	Refresh time.Duration
}

// SignIn turns a provider's answer into an account's tokens. Attempts and tokens run on real time.
type SignIn struct {
	Tx           ports.Transactor
	Clock        ports.Clock
	Accounts     identityports.Accounts
	Blocks       identityports.Blocks
	Eraser       identityports.Eraser
	Logins       identityports.Logins
	Providers    identityports.IdentityProviders
	AccessTokens identityports.AccessTokens
	Lifetimes    Lifetimes
}

// Tokens are what a login holds.
type Tokens struct {
	Access    string
	Refresh   account.RefreshToken
	Lifetimes Lifetimes
	// Restored says that this sign-in has undone a withdrawal.
	Restored bool
}

// Begin returns the provider's address to send the browser to, and the state that the browser must keep.
func (s *SignIn) Begin(ctx context.Context, actor access.Actor, provider account.Provider, role account.Role, returnTo string) (authorizeURL, state string, err error) {
	if err := actor.Check(access.SignIn); err != nil {
		return "", "", err
	}
	state = rand.Text()
	attempt := account.Attempt{
		StateDigest: account.Digest(state),
		Provider:    provider,
		Role:        role,
		Verifier:    rand.Text() + rand.Text(),
		ReturnTo:    returnTo,
		ExpiresAt:   time.Now().Add(AttemptLifetime),
	}
	if authorizeURL, err = s.Providers.AuthorizeURL(attempt, state); err != nil {
		return "", "", err
	}
	return authorizeURL, state, s.Logins.AddAttempt(ctx, attempt)
}

// Callback is what the provider sent the browser back with, and the state that the browser kept.
type Callback struct {
	Provider     account.Provider
	Code         string
	State        string
	BrowserState string
	Refused      bool
}

// Complete signs the person in, and also returns where their browser wanted to go.
func (s *SignIn) Complete(ctx context.Context, actor access.Actor, callback Callback) (tokens Tokens, returnTo string, err error) {
	if err := actor.Check(access.SignIn); err != nil {
		return Tokens{}, "", err
	}
	if !callback.Refused && callback.State != callback.BrowserState { // Kakao's refusals carry no state.
		return Tokens{}, "", account.ErrBadState
	}
	attempt, err := s.Logins.TakeAttempt(ctx, account.Digest(callback.BrowserState))
	switch {
	case err != nil:
		return Tokens{}, "", err
	case attempt.Provider != callback.Provider || !time.Now().Before(attempt.ExpiresAt):
		return Tokens{}, "", account.ErrBadState
	case callback.Refused || callback.Code == "":
		return Tokens{}, attempt.ReturnTo, account.ErrSignInRefused
	}
	identity, err := s.Providers.Identify(ctx, attempt, callback.State, callback.Code)
	if err != nil {
		return Tokens{}, attempt.ReturnTo, err
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		holder, restored, err := s.enrol(ctx, attempt.Role, identity)
		if err != nil {
			return err
		}
		login, refresh := account.NewLogin(holder.ID, time.Now().Add(s.Lifetimes.Refresh))
		tokens, err = s.issue(ctx, holder, login, refresh)
		tokens.Restored = restored
		return err
	})
	return tokens, attempt.ReturnTo, err
}

// Refresh trades a refresh token for new tokens. One that was already traded ends its login.
func (s *SignIn) Refresh(ctx context.Context, actor access.Actor, token account.RefreshToken) (Tokens, error) {
	if err := actor.Check(access.SignIn); err != nil {
		return Tokens{}, err
	}
	var tokens Tokens
	err := s.Tx.InTx(ctx, func(ctx context.Context) error {
		login, err := s.Logins.Lock(ctx, token.LoginDigest())
		if err != nil {
			return err
		}
		now := time.Now()
		login, next, err := login.Rotate(token, now, now.Add(s.Lifetimes.Refresh))
		if err != nil {
			return err
		}
		holder, err := s.activeAccount(ctx, login.AccountID)
		if err != nil {
			return err
		}
		tokens, err = s.issue(ctx, holder, login, next)
		return err
	})
	if errors.Is(err, account.ErrBadRefreshToken) {
		if err := s.Logout(ctx, actor, token); err != nil {
			return Tokens{}, err
		}
	}
	return tokens, err
}

// Logout ends the token's login, and with it the access tokens.
func (s *SignIn) Logout(ctx context.Context, actor access.Actor, token account.RefreshToken) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	return s.Logins.End(ctx, token.LoginDigest())
}

// Authenticate returns the account behind an access token, unless it has withdrawn or the token's login has ended.
func (s *SignIn) Authenticate(ctx context.Context, actor access.Actor) (account.State, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return account.State{}, err
	}
	holder, err := s.Logins.Holder(ctx, actor.AccountID, actor.Login)
	if errors.Is(err, account.ErrSignedOut) { // Erasure ends logins too, and has a code of its own.
		_, inactive := s.activeAccount(ctx, actor.AccountID)
		return account.State{}, cmp.Or(inactive, err)
	}
	if err == nil && !holder.Active() {
		return account.State{}, account.ErrInactive
	}
	return holder, err
}

// CheckLogin refuses a login that has ended, and admits that of a withdrawn account.
func (s *SignIn) CheckLogin(ctx context.Context, actor access.Actor) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	if actor.Login == "" {
		return nil
	}
	_, err := s.Logins.Holder(ctx, uuid.Nil, actor.Login)
	return err
}

func (s *SignIn) activeAccount(ctx context.Context, id uuid.UUID) (account.State, error) {
	holder, err := s.Accounts.Get(ctx, id)
	if errors.Is(err, account.ErrNotFound) || (err == nil && !holder.Active()) {
		return account.State{}, account.ErrInactive
	}
	return holder, err
}

// Prune removes the attempts and logins that have expired.
func (s *SignIn) Prune(ctx context.Context) error {
	return s.Logins.PruneExpired(ctx, time.Now())
}

func (s *SignIn) issue(ctx context.Context, holder account.State, login account.Login, refresh account.RefreshToken) (Tokens, error) {
	access, err := s.AccessTokens.Issue(holder, login.ID(), s.Lifetimes.Access)
	if err != nil {
		return Tokens{}, err
	}
	return Tokens{Access: access, Refresh: refresh, Lifetimes: s.Lifetimes}, s.Logins.Save(ctx, login)
}
