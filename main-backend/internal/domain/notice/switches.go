package notice

import (
	"slices"
	"time"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
)

// Channel is a way to reach someone outside the inbox.
type Channel string

// The channels.
const (
	PushChannel Channel = "push"
	MailChannel Channel = "mail"
)

// Switch is a person's choice for one kind on one channel. Without one, the kind is on.
type Switch struct {
	Kind    Kind
	Channel Channel
	On      bool
}

// CheckSwitches refuses those that an account of the role does not have.
func CheckSwitches(switches []Switch, reader account.Role) error {
	var bad fault.Fields
	for i, s := range switches {
		switch {
		case s.Kind.Reader() != reader:
			bad.Add("kinds", "%s is not sent to this account", s.Kind)
		case s.Channel == MailChannel && !s.Kind.Mailed():
			bad.Add("kinds", "%s is never mailed", s.Kind)
		case s.Kind.Required() && !s.On:
			bad.Add("kinds", "%s cannot be switched off", s.Kind)
		case slices.ContainsFunc(switches[:i], func(other Switch) bool { return other.Kind == s.Kind && other.Channel == s.Channel }):
			bad.Add("kinds", "%s is named twice", s.Kind)
		}
	}
	return bad.Err()
}

// Wishes are what the reader wants for one notice on one channel, at the moment of sending.
type Wishes struct {
	SwitchedOff bool
	Consent     Consent
}

// Allow reports whether the notice may be sent now. If not, it is dropped, and never kept for later.
func (w Wishes) Allow(n Notice, now time.Time) bool {
	if w.SwitchedOff && !n.Kind.Required() {
		return false
	}
	return !n.Kind.Advert() || now.Before(w.Consent.AdvertEnds(n, now))
}
