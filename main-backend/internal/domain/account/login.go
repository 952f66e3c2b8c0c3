package account

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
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
	ErrLoginNotFound   = fault.NotFound("login")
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
	Destination
	// Nickname is the person's name, if the provider has sent it ahead of the callback.
	Nickname  string
	ExpiresAt time.Time
}

// Destination is who gets the result of a sign-in. It is zero for a client that wants the tokens as JSON.
type Destination struct {
	// ReturnTo is where a browser goes afterwards.
	ReturnTo string
	// App is set if an app has begun the sign-in.
	App *AppRequest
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
	// Salt made the newest token from the one before it. It is empty until the first refresh.
	Salt []byte
	Device
	// CreatedAt and RefreshedAt are zero for a login from before they were recorded.
	CreatedAt   time.Time
	RefreshedAt time.Time
	ExpiresAt   time.Time
}

// LoginID names a login in its access tokens. It is the key's digest in hexadecimal, so it cannot refresh or end the login.
type LoginID string

// ID returns the login's name.
func (l Login) ID() LoginID { return LoginID(hex.EncodeToString(l.KeyDigest)) }

// NewLogin returns a login and its first token.
func NewLogin(accountID uuid.UUID, expiresAt time.Time) (Login, RefreshToken) {
	token := RefreshToken(rand.Text() + "." + rand.Text())
	return Login{KeyDigest: token.LoginDigest(), AccountID: accountID, TokenDigest: Digest(string(token)), ExpiresAt: expiresAt}, token
}

// Rotate trades the newest token for the next. The token before it gets the newest again during the grace, since
// its answer may have been lost. After an error the login must end: an old token means that two parties hold the chain.
func (l Login) Rotate(token RefreshToken, now time.Time, lifetime, grace time.Duration) (Login, RefreshToken, error) {
	if !now.Before(l.ExpiresAt) {
		return Login{}, "", ErrBadRefreshToken
	}
	if l.isNewest(token) {
		l.Salt = []byte(rand.Text())
		next := token.next(l.Salt)
		l.TokenDigest, l.RefreshedAt, l.ExpiresAt = Digest(string(next)), now, now.Add(lifetime)
		return l, next, nil
	}
	if next := token.next(l.Salt); l.isNewest(next) && now.Before(l.RefreshedAt.Add(grace)) {
		return l, next, nil
	}
	return Login{}, "", ErrBadRefreshToken
}

func (l Login) isNewest(token RefreshToken) bool {
	return subtle.ConstantTimeCompare(Digest(string(token)), l.TokenDigest) == 1
}

// next takes both the token and the salt. So it can be given twice without being stored, and an old token alone does not reveal it.
func (t RefreshToken) next(salt []byte) RefreshToken {
	mac := hmac.New(sha256.New, []byte(t))
	mac.Write(salt)
	return RefreshToken(t.loginKey() + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)))
}
