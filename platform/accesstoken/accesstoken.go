// Package accesstoken signs and verifies the short-lived Ed25519 JWTs that identify an account.
// Their lifetime runs on real time.
package accesstoken

import (
	"crypto/sha256"
	"errors"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"lastcall/platform/fault"
)

const (
	issuer = "lastcall"
	// rememberedTokens take about 2 MB.
	rememberedTokens = 8192
)

// Role is what an account may do.
type Role string

// The roles of an account.
const (
	Customer Role = "customer"
	Seller   Role = "seller"
)

// Account is whom a token stands for.
type Account struct {
	ID   uuid.UUID
	Role Role
	// Login names the sign-in that the token came from. main-backend knows whether it has ended.
	// A token without one lasts until it expires.
	Login string
}

// ErrInvalid refuses a token that is missing, forged or expired.
var ErrInvalid = fault.New(fault.KindUnauthenticated, "unauthenticated", "a valid token is required")

type claims struct {
	jwt.RegisteredClaims
	Role  Role   `json:"role"`
	Login string `json:"sid"`
}

// Sign returns a token for the account.
func (k *SigningKey) Sign(account Account, lifetime time.Duration) (string, error) {
	now := time.Now()
	token := jwt.NewWithClaims(jwt.SigningMethodEdDSA, claims{
		RegisteredClaims: jwt.RegisteredClaims{
			Issuer:    issuer,
			Subject:   account.ID.String(),
			IssuedAt:  jwt.NewNumericDate(now),
			ExpiresAt: jwt.NewNumericDate(now.Add(lifetime)),
		},
		Role: account.Role, Login: account.Login,
	})
	token.Header["kid"] = k.id
	return token.SignedString(k.key)
}

// Config lists the keys that are trusted: more than one while a key is being rotated.
type Config struct {
	PublicKeys []PublicKey `env:"TOKEN_PUBLIC_KEYS,notEmpty"`
}

// Verifier checks tokens. It holds no key that could sign one.
type Verifier struct {
	keys   []PublicKey
	parser *jwt.Parser
	// verified saves checking a signature again, which is the largest cost of a small request. It keeps no token, only digests.
	verified *lru.Cache[[sha256.Size]byte, grant]
}

type grant struct {
	account Account
	until   time.Time
}

// NewVerifier returns a verifier that trusts the configured keys.
func NewVerifier(cfg Config) *Verifier {
	verified, _ := lru.New[[sha256.Size]byte, grant](rememberedTokens) // It refuses only a size below one.
	return &Verifier{keys: cfg.PublicKeys, verified: verified, parser: jwt.NewParser(
		jwt.WithValidMethods([]string{jwt.SigningMethodEdDSA.Alg()}),
		jwt.WithIssuer(issuer),
		jwt.WithExpirationRequired(),
	)}
}

// Verify returns the account that the token stands for.
func (v *Verifier) Verify(token string) (Account, error) {
	digest := sha256.Sum256([]byte(token))
	if known, ok := v.verified.Get(digest); ok && time.Now().Before(known.until) {
		return known.account, nil
	}
	var c claims
	if _, err := v.parser.ParseWithClaims(token, &c, v.keyFor); err != nil {
		return Account{}, ErrInvalid
	}
	id, err := uuid.Parse(c.Subject)
	if err != nil {
		return Account{}, ErrInvalid
	}
	account := Account{ID: id, Role: c.Role, Login: c.Login}
	v.verified.Add(digest, grant{account: account, until: c.ExpiresAt.Time})
	return account, nil
}

func (v *Verifier) keyFor(token *jwt.Token) (any, error) {
	for _, trusted := range v.keys {
		if token.Header["kid"] == trusted.id {
			return trusted.key, nil
		}
	}
	return nil, errors.New("unknown key")
}
