package web

import (
	"context"
	"crypto/sha256"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
)

// Keys are bearer tokens that the service looks up.
type Keys struct {
	// Prefix tells one from an access token.
	Prefix string
	// Find returns the id of the key that has a secret with this SHA-256 digest, or an error of kind unauthenticated.
	Find func(ctx context.Context, digest []byte) (uuid.UUID, error)
}

type apiKeyKey struct{}

// AccountsOrKeys is Accounts for routes that take an API key too.
func (s *Server) AccountsOrKeys(tag string, keys Keys, roles ...accesstoken.Role) Group {
	group := s.Accounts(tag, roles...)
	group.note += "An API key is taken too, within its role. "
	accountGuards := group.guards
	group.guards = nil
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (_ context.Context, err error) {
		if secret := bearer(request); strings.HasPrefix(secret, keys.Prefix) {
			return s.admitKey(ctx, request, keys, sha256.Sum256([]byte(secret)))
		}
		for i := 0; i < len(accountGuards) && err == nil; i++ {
			ctx, err = accountGuards[i](ctx, request)
		}
		return ctx, err
	})
}

// APIKey returns the id of the calling key. It is zero for any other caller.
func APIKey(ctx context.Context) uuid.UUID {
	id, _ := ctx.Value(apiKeyKey{}).(uuid.UUID)
	return id
}

// admitKey looks every key up, so that a revocation is in force at once. Only one that is not known to be valid
// counts against its address: many tills can share an address, and guessing must still have a limit.
func (s *Server) admitKey(ctx context.Context, request *fiber.Ctx, keys Keys, digest [sha256.Size]byte) (context.Context, error) {
	if _, wasValid := s.validKeys.Load(digest); !wasValid {
		if _, err := s.limitAddress(ctx, request); err != nil {
			return ctx, err
		}
	}
	id, err := keys.Find(ctx, digest[:])
	if fault.KindOf(err) == fault.KindUnauthenticated {
		s.validKeys.Delete(digest)
	}
	if err != nil {
		return ctx, err
	}
	s.validKeys.Store(digest, true)
	if s.limiter != nil {
		peer, forwardedFor := origin(request)
		err = s.limiter.AllowKey(ctx, peer, forwardedFor, id.String())
	}
	return context.WithValue(ctx, apiKeyKey{}, id), err
}
