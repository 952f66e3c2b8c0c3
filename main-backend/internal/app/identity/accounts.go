package identity

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
)

// confirmationsPerHour keeps an account from being used to flood a stranger's address.
const confirmationsPerHour = 5

// Accounts is what a person does with their own account.
type Accounts struct {
	Updater       *Updater
	Accounts      identityports.Accounts
	Profiles      identityports.Profiles
	Confirmations identityports.Confirmations
	Throttle      ports.Throttle
}

// SetLanguage chooses the language of notices and mail.
func (s *Accounts) SetLanguage(ctx context.Context, actor access.Actor, language account.Language) (account.State, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return account.State{}, err
	}
	return s.Updater.Update(ctx, actor.AccountID, func(_ context.Context, a *account.Account, _ time.Time) error {
		return a.SetLanguage(language)
	})
}

// ProposeEmail mails a confirmation link to a new address.
func (s *Accounts) ProposeEmail(ctx context.Context, actor access.Actor, typed string) (account.State, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return account.State{}, err
	}
	email, err := account.ParseEmail(typed)
	if err != nil {
		return account.State{}, err
	}
	if err := s.Throttle.Allow(ctx, "email-confirmation:"+actor.AccountID.String(), confirmationsPerHour, time.Hour); err != nil {
		return account.State{}, err
	}
	return s.Updater.Update(ctx, actor.AccountID, func(ctx context.Context, a *account.Account, now time.Time) error {
		token := a.ProposeEmail(email, now)
		return s.Confirmations.SendConfirmation(ctx, a.State(), token)
	})
}

// ConfirmEmail starts to use the address whose link was followed.
func (s *Accounts) ConfirmEmail(ctx context.Context, actor access.Actor, token string) (account.State, error) {
	if err := actor.Check(access.SignIn); err != nil {
		return account.State{}, err
	}
	holder, err := s.Accounts.GetByConfirmation(ctx, account.Digest(token))
	if err != nil {
		return account.State{}, err
	}
	return s.Updater.Update(ctx, holder.ID, func(_ context.Context, a *account.Account, now time.Time) error {
		return a.ConfirmEmail(token, now)
	})
}

// Profile returns the customer's profile, which is empty until they have set one.
func (s *Accounts) Profile(ctx context.Context, actor access.Actor) (account.Profile, error) {
	if err := actor.Check(access.EditProfile); err != nil {
		return account.Profile{}, err
	}
	profiles, err := s.Profiles.Of(ctx, []uuid.UUID{actor.AccountID})
	return profiles[actor.AccountID], err
}

// SetProfile replaces the customer's profile.
func (s *Accounts) SetProfile(ctx context.Context, actor access.Actor, typed account.Profile) (account.Profile, error) {
	if err := actor.Check(access.EditProfile); err != nil {
		return account.Profile{}, err
	}
	profile, err := account.ParseProfile(typed)
	if err != nil {
		return account.Profile{}, err
	}
	return profile, s.Profiles.Save(ctx, actor.AccountID, profile)
}
