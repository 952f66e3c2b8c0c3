package account

import (
	"crypto/rand"
	"net/mail"
	"strings"
	"time"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	maxEmailBytes        = 254
	confirmationLifetime = 24 * time.Hour
)

// Email is an address that has passed ParseEmail.
type Email struct{ address string }

func (e Email) String() string { return e.address }

// ParseEmail takes one address, also with a name before it.
func ParseEmail(typed string) (Email, error) {
	if parsed, err := mail.ParseAddress(text.Normalize(typed)); err == nil && len(parsed.Address) <= maxEmailBytes {
		local, domain, _ := strings.Cut(parsed.Address, "@")
		if strings.Contains(domain, ".") && !strings.ContainsAny(local+domain, ` "<>,;\()@`) {
			return Email{local + "@" + strings.ToLower(domain)}, nil
		}
	}
	return Email{}, fault.Invalid("email", "must be one address such as name@example.com")
}

// Confirmation is an address that waits for its owner to follow a link.
type Confirmation struct {
	Email       string
	TokenDigest []byte
	ExpiresAt   time.Time
}

// ProposeEmail returns the token that confirms a new address. Mail keeps going to the old one until then.
func (a *Account) ProposeEmail(email Email, now time.Time) (token string) {
	token = rand.Text()
	a.state.Confirmation = Confirmation{Email: email.address, TokenDigest: Digest(token), ExpiresAt: now.Add(confirmationLifetime)}
	return token
}

// ConfirmEmail takes the proposed address into use.
func (a *Account) ConfirmEmail(token string, now time.Time) error {
	confirmation := a.state.Confirmation
	if string(confirmation.TokenDigest) != string(Digest(token)) || !now.Before(confirmation.ExpiresAt) || !a.state.Active() {
		return ErrBadConfirmation
	}
	a.state.Email, a.state.EmailVerified, a.state.EmailChosen = confirmation.Email, true, true
	return nil
}
