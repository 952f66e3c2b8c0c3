// Package accounts is what a person does with their own account.
package accounts

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/ports"
)

// confirmationsPerHour keeps an account from being used to flood a stranger's address.
const confirmationsPerHour = 5

// Service holds the use cases.
type Service struct {
	Tx       ports.Transactor
	Clock    ports.Clock
	Accounts ports.Accounts
	Profiles ports.Profiles
	Mails    ports.Mails
	Throttle ports.Throttle
}

// SetLanguage chooses the language of notices and mail.
func (s *Service) SetLanguage(ctx context.Context, id uuid.UUID, language account.Language) (account.State, error) {
	return s.Change(ctx, id, func(_ context.Context, a *account.Account, _ time.Time) error { return a.SetLanguage(language) })
}

// ProposeEmail mails a confirmation link to a new address.
func (s *Service) ProposeEmail(ctx context.Context, id uuid.UUID, typed string) (account.State, error) {
	email, err := account.ParseEmail(typed)
	if err != nil {
		return account.State{}, err
	}
	if err := s.Throttle.Allow(ctx, "email-confirmation:"+id.String(), confirmationsPerHour, time.Hour); err != nil {
		return account.State{}, err
	}
	return s.Change(ctx, id, func(ctx context.Context, a *account.Account, now time.Time) error {
		token := a.ProposeEmail(email, now)
		state := a.State()
		return s.Mails.Queue(ctx, notice.Mail{AccountID: id, To: state.Confirmation.Email, Language: state.Language, ConfirmationToken: token})
	})
}

// ConfirmEmail takes the address whose link was followed into use.
func (s *Service) ConfirmEmail(ctx context.Context, token string) (account.State, error) {
	holder, err := s.Accounts.GetByConfirmation(ctx, account.Digest(token))
	if err != nil {
		return account.State{}, err
	}
	return s.Change(ctx, holder.ID, func(_ context.Context, a *account.Account, now time.Time) error {
		return a.ConfirmEmail(token, now)
	})
}

// SetProfile replaces a customer's profile.
func (s *Service) SetProfile(ctx context.Context, customerID uuid.UUID, typed account.Profile) (account.Profile, error) {
	profile, err := account.ParseProfile(typed)
	if err != nil {
		return account.Profile{}, err
	}
	return profile, s.Profiles.Save(ctx, customerID, profile)
}

// ProfilesOf returns the profiles of those customers who have one and are active.
func (s *Service) ProfilesOf(ctx context.Context, customerIDs ...uuid.UUID) (map[uuid.UUID]account.Profile, error) {
	return s.Profiles.Of(ctx, customerIDs)
}

// ProfilesForSeller returns, by order, the profiles that the orders' seller may see now.
func (s *Service) ProfilesForSeller(ctx context.Context, orders ...order.State) (map[uuid.UUID]account.Profile, error) {
	now := s.Clock.Now()
	orders = slices.DeleteFunc(slices.Clone(orders), func(o order.State) bool { return !o.ShowsProfile(now) })
	customerIDs := make([]uuid.UUID, len(orders))
	for i, o := range orders {
		customerIDs[i] = o.CustomerID
	}
	profiles, err := s.Profiles.Of(ctx, customerIDs)
	shown := map[uuid.UUID]account.Profile{}
	for _, o := range orders {
		if profile, ok := profiles[o.CustomerID]; ok {
			shown[o.ID] = profile
		}
	}
	return shown, err
}

// ContactFor returns how to reach an order's customer while money may be owed to them, and nothing otherwise.
func (s *Service) ContactFor(ctx context.Context, o order.State) (account.Contact, error) {
	if !o.MayOweMoney() {
		return account.Contact{}, nil
	}
	return s.Profiles.Contact(ctx, o.CustomerID)
}

// Change makes a decision about a locked account in one transaction, and returns the account after it.
func (s *Service) Change(
	ctx context.Context, id uuid.UUID, decide func(context.Context, *account.Account, time.Time) error,
) (account.State, error) {
	var changed account.State
	err := s.Tx.InTx(ctx, func(ctx context.Context) error {
		state, err := s.Accounts.Lock(ctx, id)
		if err != nil {
			return err
		}
		a := account.Restore(state)
		if err := decide(ctx, a, s.Clock.Now()); err != nil {
			return err
		}
		changed = a.State()
		return s.Accounts.Save(ctx, changed)
	})
	return changed, err
}
