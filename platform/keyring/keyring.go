// Package keyring encrypts secrets at rest with AES-256-GCM, under named keys that can be rotated.
package keyring

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
)

// Config lists the keys. The first encrypts; all of them decrypt.
type Config struct {
	Keys []Key `env:"ENCRYPTION_KEYS,notEmpty"`
}

// Key is written as "name:base64".
type Key struct {
	name string
	aead cipher.AEAD
}

// UnmarshalText reads the key from a setting.
func (k *Key) UnmarshalText(text []byte) error {
	name, encoded, _ := strings.Cut(string(text), ":")
	secret, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || name == "" || len(secret) != 32 {
		return errors.New("an encryption key is a name, a colon and 32 bytes in base64")
	}
	block, err := aes.NewCipher(secret)
	if err != nil {
		return err
	}
	k.name = name
	k.aead, err = cipher.NewGCMWithRandomNonce(block)
	return err
}

// Name is stored beside what the key has sealed.
func (k Key) Name() string { return k.name }

// Sealed is a secret as it is stored.
type Sealed struct {
	KeyName    string
	Ciphertext []byte
}

// Ring seals and opens secrets.
type Ring struct {
	keys []Key
}

// New returns a ring of the configured keys.
func New(cfg Config) *Ring {
	return &Ring{keys: cfg.Keys}
}

// CurrentKey names the key that Seal uses.
func (r *Ring) CurrentKey() string {
	return r.keys[0].name
}

// Seal encrypts a secret for its owner, such as a row's id, so that it cannot be opened from another row.
func (r *Ring) Seal(secret []byte, owner string) Sealed {
	return Sealed{KeyName: r.CurrentKey(), Ciphertext: r.keys[0].aead.Seal(nil, nil, secret, []byte(owner))}
}

// Open decrypts what Seal made for the same owner.
func (r *Ring) Open(sealed Sealed, owner string) ([]byte, error) {
	for _, key := range r.keys {
		if key.name == sealed.KeyName {
			return key.aead.Open(nil, nil, sealed.Ciphertext, []byte(owner))
		}
	}
	return nil, fmt.Errorf("ENCRYPTION_KEYS has no key named %q", sealed.KeyName)
}
