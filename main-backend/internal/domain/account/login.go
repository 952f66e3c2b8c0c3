package account

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

// The refusals of signing in.
var (
	ErrBadRefreshToken = fault.New(fault.KindUnauthenticated, "invalid_refresh_token", "the login has ended; sign in again")
	ErrSignedOut       = fault.New(fault.KindUnauthenticated, "unauthenticated", "the login has ended; sign in again")
	ErrBadState        = fault.New(fault.KindMalformed, "invalid_state", "this sign-in was not started here, or is used up; start again")
	ErrSignInRefused   = fault.New(fault.KindUnauthenticated, "sign_in_refused", "the provider did not confirm the sign-in")
)

// Digest is how a token is stored: it finds and checks the token, and cannot be used in its place.
func Digest(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Attempt is a sign-in that waits for the provider's callback.
type Attempt struct {
	StateDigest []byte
	Provider    Provider
	Role        Role
	// Verifier is the secret half of PKCE.
	Verifier string
	// ReturnTo is where a browser goes afterwards. It is empty for a client that wants the tokens as JSON.
	ReturnTo  string
	ExpiresAt time.Time
}

// RefreshToken is "<login key>.<secret>". The key stays through rotation, which is how an old token is recognised.
type RefreshToken string

// LoginDigest finds the token's login.
func (t RefreshToken) LoginDigest() []byte { return Digest(t.loginKey()) }

func (t RefreshToken) loginKey() string {
	key, _, _ := strings.Cut(string(t), ".")
	return key
}

// Login is one device's chain of refresh tokens, of which only the newest works.
type Login struct {
	KeyDigest   []byte
	AccountID   uuid.UUID
	TokenDigest []byte
	ExpiresAt   time.Time
}

// LoginID names a login in its access tokens. It is the key's digest in hexadecimal, so it cannot refresh or end the login.
type LoginID string

// ID returns the login's name.
func (l Login) ID() LoginID { return LoginID(hex.EncodeToString(l.KeyDigest)) }

// NewLogin returns a login and its first token.
func NewLogin(accountID uuid.UUID, expiresAt time.Time) (Login, RefreshToken) {
	return chain(accountID, rand.Text(), expiresAt)
}

// Rotate trades the newest token for the next. After an error the login must end:
// an old token means that two parties hold the chain.
func (l Login) Rotate(token RefreshToken, now, expiresAt time.Time) (Login, RefreshToken, error) {
	if subtle.ConstantTimeCompare(Digest(string(token)), l.TokenDigest) != 1 || !now.Before(l.ExpiresAt) {
		return Login{}, "", ErrBadRefreshToken
	}
	next, nextToken := chain(l.AccountID, token.loginKey(), expiresAt)
	return next, nextToken, nil
}

func chain(accountID uuid.UUID, key string, expiresAt time.Time) (Login, RefreshToken) {
	token := key + "." + rand.Text()
	return Login{KeyDigest: Digest(key), AccountID: accountID, TokenDigest: Digest(token), ExpiresAt: expiresAt}, RefreshToken(token)
}
