package pushers

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"net/mail"
	"net/netip"

	"lastcall/main-backend/internal/domain/push"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/doctor"
	"lastcall/platform/setting"
)

const googleFCM = "https://fcm.googleapis.com"

// Config says which push services are used. Each is off until it has its key.
type Config struct {
	WebPushKey Key `env:"WEB_PUSH_KEY"`
	// WebPushContact is a mail address at which a push service can reach the operators.
	WebPushContact string         `env:"WEB_PUSH_CONTACT"`
	WebPushHosts   []string       `env:"WEB_PUSH_HOSTS" envDefault:"fcm.googleapis.com,jmt17.google.com,updates.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com"`
	WebPushStandIn netip.AddrPort `env:"WEB_PUSH_STAND_IN_ADDR"`

	FCMCredentialsFile string      `env:"FCM_CREDENTIALS_FILE"`
	FCMURL             setting.URL `env:"FCM_API_URL" envDefault:"https://fcm.googleapis.com"`
}

// Validate refuses a contact that Apple's service would.
func (c Config) Validate() error {
	if address, err := mail.ParseAddress(c.WebPushContact); c.WebPushKey.isSet() && (err != nil || address.Address != c.WebPushContact) {
		return errors.New("WEB_PUSH_KEY needs WEB_PUSH_CONTACT, a bare address such as push@example.com")
	}
	return nil
}

// Advice is for the settings that are accepted, and are probably wrong in production.
func (c Config) Advice() error {
	return errors.Join(
		doctor.WarnIf(!c.WebPushKey.isSet(), "set WEB_PUSH_KEY, or a seller whose page is closed hears of no order"),
		doctor.WarnIf(c.WebPushStandIn.IsValid(), "unset WEB_PUSH_STAND_IN_ADDR: anyone can have requests sent to that address"),
		doctor.WarnIf(c.FCMURL != googleFCM, "unset FCM_API_URL: it names a stand-in"))
}

// Services is what the use cases need to know.
func (c Config) Services() push.Services {
	return push.Services{
		WebPushKey: c.WebPushKey.public, FCM: c.FCMCredentialsFile != "", Hosts: c.WebPushHosts, Destinations: webhook.Destinations{StandIn: c.WebPushStandIn},
	}
}

// Key identifies the installation to the browsers' push services (VAPID). It is written as a P-256 private key in base64url.
type Key struct {
	private, public string
}

// NewKey returns a value for WEB_PUSH_KEY.
func NewKey() (string, error) {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		return "", err
	}
	return base64.RawURLEncoding.EncodeToString(key.Bytes()), nil
}

// UnmarshalText reads the key from a setting.
func (k *Key) UnmarshalText(text []byte) error {
	decoded, badText := base64.RawURLEncoding.DecodeString(string(text))
	key, badKey := ecdh.P256().NewPrivateKey(decoded)
	if badText != nil || badKey != nil {
		return errors.New("must be a key from: main-backend secrets new-push-key")
	}
	*k = Key{private: string(text), public: base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes())}
	return nil
}

func (k Key) isSet() bool { return k.private != "" }
