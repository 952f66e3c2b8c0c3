package team

import (
	"crypto/rand"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// KeyPrefix starts every key's secret, so that one is recognised where it has leaked.
	KeyPrefix = "lck_"
	// MaxKeys is how many keys of one owner can be valid.
	MaxKeys = 5000
)

// The refusals of a key.
var (
	ErrKeyNotFound = fault.NotFound("API key")
	ErrKeyInvalid  = fault.New(fault.KindUnauthenticated, "unauthenticated", "the API key is unknown or revoked")
	ErrTooManyKeys = fault.Conflict("too_many_api_keys", "revoke an API key before you make another")
)

// Key lets a till or another system act at some stores. Only a digest of its secret is kept, and its times are real time.
type Key struct {
	ID      uuid.UUID
	OwnerID uuid.UUID
	Post
	CreatedAt  time.Time
	LastUsedAt time.Time
	RevokedAt  time.Time
}

// NewKey returns a key and its secret.
func NewKey(id, ownerID uuid.UUID, typed Post, now time.Time) (_ Key, secret string, _ error) {
	var bad fault.Fields
	key := Key{ID: id, OwnerID: ownerID, Post: typed.parse(&bad), CreatedAt: now}
	if text.Normalize(typed.Name) == "" {
		bad.Add("name", "must not be empty")
	}
	return key, KeyPrefix + rand.Text() + rand.Text(), bad.Err()
}

// Members returns the key's place at each of its stores.
func (k Key) Members() []Member { return k.members(k.ID, true, k.CreatedAt) }
