package identity

import (
	"context"
	"crypto/rand"
	"time"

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
	// Grace is how long a refresh can be repeated.
	Grace time.Duration
}

// SignIn turns a provider's answer into an account's tokens. Attempts and tokens run on real time.
type SignIn struct {
	Tx           ports.Transactor
	Clock        ports.Clock
	Accounts     identityports.Accounts
	Blocks       identityports.Blocks
	Eraser       identityports.Eraser
	Logins       identityports.Logins
	AppCodes     identityports.AppCodes
	Profiles     identityports.Profiles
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
	return s.begin(ctx, provider, role, account.Destination{ReturnTo: returnTo})
}

func (s *SignIn) begin(ctx context.Context, provider account.Provider, role account.Role, to account.Destination) (authorizeURL, state string, err error) {
	state = rand.Text()
	attempt := account.Attempt{
		StateDigest: account.Digest(state),
		Provider:    provider,
		Role:        role,
		Verifier:    rand.Text() + rand.Text(),
		Destination: to,
		ExpiresAt:   time.Now().Add(AttemptLifetime),
	}
	if authorizeURL, err = s.Providers.AuthorizeURL(attempt, state); err != nil {
		return "", "", err
	}
	return authorizeURL, state, s.Logins.AddAttempt(ctx, attempt)
}

// NoteName keeps the name that Apple sends, at the first consent alone, ahead of the callback.
func (s *SignIn) NoteName(ctx context.Context, actor access.Actor, state, given, family string) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	if nickname := account.NicknameOf(given, family); nickname != "" {
		return s.Logins.NameAttempt(ctx, account.Digest(state), nickname)
	}
	return nil
}

// Callback is what the provider sent the browser back with, and the state that the browser kept.
type Callback struct {
	Provider     account.Provider
	Code         string
	State        string
	BrowserState string
	Refused      bool
	Device       account.Device
}

// Outcome is tokens, or for an app the code that it trades for them.
type Outcome struct {
	Tokens
	AppCode string
}

// Complete signs the person in. It also returns who waits for the result, if that is known.
func (s *SignIn) Complete(ctx context.Context, actor access.Actor, callback Callback) (outcome Outcome, to account.Destination, err error) {
	if err := actor.Check(access.SignIn); err != nil {
		return Outcome{}, to, err
	}
	if !callback.Refused && callback.State != callback.BrowserState { // Kakao's refusals carry no state.
		return Outcome{}, to, account.ErrBadState
	}
	attempt, err := s.Logins.TakeAttempt(ctx, account.Digest(callback.BrowserState))
	switch {
	case err != nil:
		return Outcome{}, to, err
	case attempt.Provider != callback.Provider || !time.Now().Before(attempt.ExpiresAt):
		return Outcome{}, account.Destination{App: attempt.App}, account.ErrBadState
	case callback.Refused || callback.Code == "":
		return Outcome{}, attempt.Destination, account.ErrSignInRefused
	}
	identity, err := s.Providers.Identify(ctx, attempt, callback.State, callback.Code)
	if err != nil {
		return Outcome{}, attempt.Destination, err
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) (err error) {
		outcome, err = s.admit(ctx, attempt, identity, callback.Device)
		return err
	})
	return outcome, attempt.Destination, err
}

func (s *SignIn) admit(ctx context.Context, attempt account.Attempt, identity account.Identity, device account.Device) (Outcome, error) {
	holder, restored, err := s.enrol(ctx, attempt.Role, identity)
	if err != nil {
		return Outcome{}, err
	}
	if err := s.startProfile(ctx, holder, attempt.Nickname); err != nil {
		return Outcome{}, err
	}
	if attempt.App != nil {
		stored, code := account.NewAppCode(*attempt.App, holder.ID, time.Now())
		stored.System, stored.Restored = device.System, restored
		return Outcome{AppCode: code}, s.AppCodes.Save(ctx, stored)
	}
	tokens, err := s.openLogin(ctx, holder, device)
	tokens.Restored = restored
	return Outcome{Tokens: tokens}, err
}
