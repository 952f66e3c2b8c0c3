package notification

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/notificationports"
)

// Preferences is how an account chooses what reaches it by push and by mail. The inbox gets everything.
type Preferences struct {
	Clock    ports.Clock
	Switches notificationports.Switches
	Consents notificationports.Consents
	Services push.Services
}

// Settings are an account's choices.
type Settings struct {
	// Kinds are all that the account can be told.
	Kinds      []notice.Kind
	Switches   []notice.Switch
	Consent    notice.Consent
	WebPushKey string
}

// On reports whether a switch is on.
func (s Settings) On(kind notice.Kind, channel notice.Channel) bool {
	return !slices.Contains(s.Switches, notice.Switch{Kind: kind, Channel: channel, On: false})
}

// Get returns the account's settings.
func (s *Preferences) Get(ctx context.Context, actor access.Actor) (Settings, error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return Settings{}, err
	}
	switches, err := s.Switches.Of(ctx, actor.AccountID)
	if err != nil {
		return Settings{}, err
	}
	consent, err := s.Consents.Latest(ctx, actor.AccountID)
	return Settings{Kinds: notice.KindsFor(account.Role(actor.Role)), Switches: switches, Consent: consent, WebPushKey: s.Services.WebPushKey}, err
}

// Switch sets all of the switches, or none.
func (s *Preferences) Switch(ctx context.Context, actor access.Actor, switches []notice.Switch) (Settings, error) {
	if err := actor.Check(access.ReadNotices); err != nil {
		return Settings{}, err
	}
	if err := notice.CheckSwitches(switches, account.Role(actor.Role)); err != nil {
		return Settings{}, err
	}
	if err := s.Switches.Set(ctx, actor.AccountID, switches); err != nil {
		return Settings{}, err
	}
	return s.Get(ctx, actor)
}

// Decide records a decision about adverts.
func (s *Preferences) Decide(ctx context.Context, actor access.Actor, adverts, night bool) (Settings, error) {
	if err := actor.Check(access.AgreeToAdverts); err != nil {
		return Settings{}, err
	}
	consent, err := notice.NewConsent(adverts, night, s.Clock.Now())
	if err != nil {
		return Settings{}, err
	}
	if err := s.Consents.Append(ctx, actor.AccountID, consent); err != nil {
		return Settings{}, err
	}
	return s.Get(ctx, actor)
}

// StopAdverts takes both consents back, for the account that once gave the one with this id.
func (s *Preferences) StopAdverts(ctx context.Context, actor access.Actor, consentID uuid.UUID) error {
	if err := actor.Check(access.StopAdverts); err != nil {
		return err
	}
	accountID, err := s.Consents.AccountOf(ctx, consentID)
	if err != nil {
		return err
	}
	return s.Consents.Append(ctx, accountID, notice.Consent{DecidedAt: s.Clock.Now()})
}
