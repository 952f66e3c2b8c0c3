package staffports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/platform/page"
)

// Members keeps who works where. Its lists have neither keys nor those who were removed.
type Members interface {
	// Put adds them, or replaces their role and name. It leaves out a store that is erased.
	Put(ctx context.Context, members []team.Member) error
	SetRole(ctx context.Context, storeID, accountID uuid.UUID, role access.Role) error
	// Remove reports false if the member was at none of the stores.
	Remove(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID, now time.Time) (bool, error)
	OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[Membership], error)
	// OfAccount leaves out the stores of an owner who has withdrawn.
	OfAccount(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID) ([]Membership, error)
}

// Membership is a member with what people know them and their store by.
type Membership struct {
	team.Member
	Email     string
	StoreName string
}

// Invitations keeps the invitations until they expire.
type Invitations interface {
	Add(ctx context.Context, invitation team.Invitation, secretDigest []byte) error
	// Lock fails with team.ErrInvitationUnusable for an unknown secret.
	Lock(ctx context.Context, secretDigest []byte) (team.Invitation, error)
	NoteUse(ctx context.Context, used team.Invitation) error
	// Open returns those that cover the store and can still be used, oldest first.
	Open(ctx context.Context, ownerID, storeID uuid.UUID, now time.Time, request page.Request) (page.List[team.Invitation], error)
	Remove(ctx context.Context, ownerID, id uuid.UUID) error
	PruneExpired(ctx context.Context, now time.Time) error
}

// Keys keeps the API keys.
type Keys interface {
	Add(ctx context.Context, key team.Key, secretDigest []byte) error
	CountValid(ctx context.Context, ownerID uuid.UUID) (int, error)
	// Use returns the key's id and notes the use, to the minute. It fails with team.ErrKeyInvalid, also once the owner has withdrawn.
	Use(ctx context.Context, secretDigest []byte) (uuid.UUID, error)
	// Revoke also removes the key from its stores.
	Revoke(ctx context.Context, ownerID, id uuid.UUID) error
	// OfOwner returns the oldest first, and those that are revoked too.
	OfOwner(ctx context.Context, ownerID uuid.UUID, request page.Request) (page.List[team.Key], error)
}

// Notices takes back what a member was told of some stores, with any mail that has not gone out.
type Notices interface {
	Forget(ctx context.Context, accountID uuid.UUID, storeIDs []uuid.UUID) error
}
