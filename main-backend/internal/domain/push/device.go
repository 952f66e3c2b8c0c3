// Package push knows the devices that notices are pushed to, and how long a push is of use.
package push

import (
	"crypto/ecdh"
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
)

// MaxDevices is for one account. Past it, the device that was registered longest ago is dropped.
const MaxDevices = 50

const authSecretBytes = 16

// The refusals.
var (
	ErrNotFound   = fault.NotFound("device")
	ErrNotOffered = fault.Conflict("push_not_offered", "this installation does not push to this kind of device")
)

// Kind names a device's protocol.
type Kind string

// Browsers use Web Push, and apps Firebase Cloud Messaging.
const (
	WebPush Kind = "web_push"
	FCM     Kind = "fcm"
)

// Device is a browser or an app. It belongs to one login, and goes when that ends.
type Device struct {
	ID           uuid.UUID
	Kind         Kind
	RegisteredAt time.Time
}

// Address is how a device is reached. It has an endpoint with its keys, or a token, or an installation id. It is never shown or logged.
type Address struct {
	Endpoint string `json:"endpoint,omitempty"`
	// PublicKey and AuthSecret are in base64url.
	PublicKey      string `json:"public_key,omitempty"`
	AuthSecret     string `json:"auth_secret,omitempty"`
	Token          string `json:"token,omitempty"`
	InstallationID string `json:"installation_id,omitempty"`
}

// Kind follows from the fields that are set.
func (a Address) Kind() Kind {
	if a.Endpoint != "" {
		return WebPush
	}
	return FCM
}

// Digest is the same whenever one device registers.
func (a Address) Digest() []byte {
	return account.Digest(string(a.Kind()) + " " + a.Endpoint + a.Token + a.InstallationID)
}

var fcmName = regexp.MustCompile(`^[\w:.-]+$`)

// Check refuses an address that cannot or must not be pushed to.
func (s Services) Check(a Address) error {
	var bad fault.Fields
	named := slices.DeleteFunc([]string{a.Endpoint, a.Token, a.InstallationID}, func(name string) bool { return name == "" })
	switch {
	case len(named) != 1:
		bad.Add("endpoint", "give exactly one of endpoint, token and fid")
	case a.Kind() == WebPush && s.WebPushKey == "", a.Kind() == FCM && !s.FCM:
		return ErrNotOffered
	case a.Kind() == WebPush:
		bad.Check("endpoint", s.CheckEndpoint(a.Endpoint))
		if _, err := ecdh.P256().NewPublicKey(decode(a.PublicKey)); err != nil {
			bad.Add("keys.p256dh", "must be an uncompressed P-256 point in base64url")
		}
		if len(decode(a.AuthSecret)) != authSecretBytes {
			bad.Add("keys.auth", "must be %d bytes in base64url", authSecretBytes)
		}
	case a.PublicKey+a.AuthSecret != "":
		bad.Add("keys", "is only for an endpoint")
	case a.Token != "" && !fcmName.MatchString(a.Token):
		bad.Add("token", "must be a registration token")
	case a.InstallationID != "" && !fcmName.MatchString(a.InstallationID):
		bad.Add("fid", "must be a Firebase installation id")
	}
	return bad.Err()
}

// decode returns nothing for text that is not base64url.
func decode(text string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil
	}
	return decoded
}
