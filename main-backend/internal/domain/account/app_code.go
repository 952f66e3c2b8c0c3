package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"regexp"
	"time"

	"github.com/google/uuid"
)

const appCodeLifetime = time.Minute

var verifierForm = regexp.MustCompile(`^[A-Za-z0-9._~-]{43,128}$`)

// AppCode is a finished sign-in, which waits for its app to fetch the tokens.
type AppCode struct {
	CodeDigest []byte
	App
	Challenge string
	AccountID uuid.UUID
	// System is the device's, as its browser has named it.
	System string
	// Restored says that the sign-in has undone a withdrawal.
	Restored  bool
	ExpiresAt time.Time
	Used      bool
	// LoginDigest finds the login that the code has given, which a second use ends.
	LoginDigest []byte
}

// NewAppCode returns what is stored, and the code for the app.
func NewAppCode(request AppRequest, accountID uuid.UUID, now time.Time) (AppCode, string) {
	code := rand.Text() + rand.Text()
	return AppCode{
		CodeDigest: Digest(code), App: request.App, Challenge: request.Challenge, AccountID: accountID, ExpiresAt: now.Add(appCodeLifetime),
	}, code
}

// Use reports whether the caller is the app that asked for the code. A wrong try uses the code up too.
func (c *AppCode) Use(app App, verifier string, now time.Time) bool {
	fresh := !c.Used && now.Before(c.ExpiresAt)
	c.Used = true
	challenge := base64.RawURLEncoding.EncodeToString(Digest(verifier))
	return fresh && app == c.App && verifierForm.MatchString(verifier) && subtle.ConstantTimeCompare([]byte(challenge), []byte(c.Challenge)) == 1
}
