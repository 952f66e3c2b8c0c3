package oauth

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"lastcall/platform/setting"
)

// appleSecretLifetime is short because each call signs a secret of its own, so that none can lapse.
const appleSecretLifetime = 5 * time.Minute

// AppleCredentials are Lastcall's own at Apple, which gives out a signing key in place of a secret.
type AppleCredentials struct {
	// ClientID is the Services ID.
	ClientID string `env:"CLIENT_ID"`
	// AppID is the bundle id of the App ID that it belongs to. Notifications are addressed to that.
	AppID      string      `env:"APP_ID"`
	TeamID     string      `env:"TEAM_ID"`
	KeyID      string      `env:"KEY_ID"`
	PrivateKey AppleKey    `env:"PRIVATE_KEY"`
	BaseURL    setting.URL `env:"BASE_URL"`
}

// Validate refuses half of the settings.
func (c AppleCredentials) Validate() error {
	if c.ClientID != "" && (c.AppID == "" || c.TeamID == "" || c.KeyID == "" || c.PrivateKey.key == nil) {
		return errors.New("OAUTH_APPLE_CLIENT_ID needs OAUTH_APPLE_APP_ID, _TEAM_ID, _KEY_ID and _PRIVATE_KEY")
	}
	return nil
}

func (c AppleCredentials) signSecret() (string, error) {
	now := time.Now()
	secret := jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{
		"iss": c.TeamID, "sub": c.ClientID, "aud": appleIssuer, "iat": now.Unix(), "exp": now.Add(appleSecretLifetime).Unix(),
	})
	secret.Header["kid"] = c.KeyID
	return secret.SignedString(c.PrivateKey.key)
}

// AppleKey is the key in Apple's .p8 file.
type AppleKey struct {
	key *ecdsa.PrivateKey
}

// UnmarshalText reads the file's base64, with or without its first and last lines.
func (k *AppleKey) UnmarshalText(text []byte) error {
	body := strings.NewReplacer("-----BEGIN PRIVATE KEY-----", "", "-----END PRIVATE KEY-----", "", " ", "").Replace(string(text))
	der, decodeErr := base64.StdEncoding.DecodeString(body)
	parsed, parseErr := x509.ParsePKCS8PrivateKey(der)
	key, isEC := parsed.(*ecdsa.PrivateKey)
	if decodeErr != nil || parseErr != nil || !isEC || key.Curve != elliptic.P256() {
		return errors.New("want the P-256 key in Apple's .p8 file")
	}
	k.key = key
	return nil
}
