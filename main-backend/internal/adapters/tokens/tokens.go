// Package tokens signs access tokens. Only main-backend holds a key that can.
package tokens

import (
	"errors"
	"time"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/accesstoken"
)

// Config holds the signing key.
type Config struct {
	SigningKey accesstoken.SigningKey `env:"TOKEN_SIGNING_KEY,notEmpty"`
}

// Signer implements identityports.AccessTokens.
type Signer struct {
	key accesstoken.SigningKey
}

// NewSigner refuses a key whose tokens this service would itself reject.
func NewSigner(cfg Config, verifier *accesstoken.Verifier) (*Signer, error) {
	probe, err := cfg.SigningKey.Sign(accesstoken.Account{}, time.Minute)
	if err != nil {
		return nil, err
	}
	if _, err := verifier.Verify(probe); err != nil {
		return nil, errors.New("TOKEN_PUBLIC_KEYS lacks the public key of TOKEN_SIGNING_KEY")
	}
	return &Signer{key: cfg.SigningKey}, nil
}

func (s *Signer) Issue(holder account.State, login account.LoginID, lifetime time.Duration) (string, error) {
	return s.key.Sign(accesstoken.Account{ID: holder.ID, Role: accesstoken.Role(holder.Role), Login: string(login)}, lifetime)
}
