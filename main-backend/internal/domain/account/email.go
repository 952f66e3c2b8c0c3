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

// Confirmation is an address that waits for its owner to follow a link.
type Confirmation struct {
	Email       string
	TokenDigest []byte
	ExpiresAt   time.Time
}

// ProposeEmail returns the token that confirms a new address. Mail keeps going to the old one until then.
func (a *Account) ProposeEmail(typed string, now time.Time) (token string, err error) {
	address, err := mail.ParseAddress(text.Normalize(typed))
	if err != nil || len(address.Address) > maxEmailBytes || strings.ContainsAny(address.Address, ` "<>,;\()`) {
		return "", errBadEmail()
	}
	local, domain, _ := strings.Cut(address.Address, "@")
	if !strings.Contains(domain, ".") || strings.Contains(domain, "@") {
		return "", errBadEmail()
	}
	token = rand.Text()
	a.state.Confirmation = Confirmation{
		Email: local + "@" + strings.ToLower(domain), TokenDigest: Digest(token), ExpiresAt: now.Add(confirmationLifetime),
	}
	return token, nil
}

func errBadEmail() error {
	return fault.Invalid("email", "must be one address such as name@example.com")
}

// ConfirmEmail takes the proposed address into use.
func (a *Account) ConfirmEmail(token string, now time.Time) error {
	confirmation := a.state.Confirmation
	if string(confirmation.TokenDigest) != string(Digest(token)) || !now.Before(confirmation.ExpiresAt) || !a.state.Active() {
		return ErrBadConfirmation
	}
	a.state.Email, a.state.EmailVerified = confirmation.Email, true
	return nil
}
