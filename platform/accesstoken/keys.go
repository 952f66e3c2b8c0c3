package accesstoken

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"regexp"
	"strings"
)

var wellFormedID = regexp.MustCompile(`^[\w.-]+$`)

// PublicKey is a verification key, written as "id:base64".
type PublicKey struct {
	id  string
	key ed25519.PublicKey
}

// UnmarshalText reads the key from a setting.
func (k *PublicKey) UnmarshalText(text []byte) (err error) {
	k.id, k.key, err = parseKey(text)
	return err
}

// ID is what a token names its key by.
func (k PublicKey) ID() string { return k.id }

// SigningKey is the seed of a private key, written as "id:base64".
type SigningKey struct {
	id  string
	key ed25519.PrivateKey
}

// UnmarshalText reads the key from a setting.
func (k *SigningKey) UnmarshalText(text []byte) error {
	id, seed, err := parseKey(text)
	if err == nil {
		k.id, k.key = id, ed25519.NewKeyFromSeed(seed)
	}
	return err
}

// NewKeyPair returns a new signing key and its public key, as settings write them.
func NewKeyPair(id string) (signing, public string, err error) {
	if !wellFormedID.MatchString(id) {
		return "", "", errors.New("a key's id has only letters, digits, dots, hyphens and underscores")
	}
	verifying, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return "", "", err
	}
	return id + ":" + base64.StdEncoding.EncodeToString(private.Seed()), id + ":" + base64.StdEncoding.EncodeToString(verifying), nil
}

func parseKey(text []byte) (string, []byte, error) {
	id, encoded, _ := strings.Cut(string(text), ":")
	key, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil || id == "" || len(key) != ed25519.SeedSize {
		return "", nil, errors.New("a token key is an id, a colon and 32 bytes in base64")
	}
	return id, key, nil
}
