package staff

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/page"
)

// Keys is how an owner lets tills and other systems in.
type Keys struct {
	Tx          ports.Transactor
	Guard       *catalog.Guard
	Idempotency *app.Idempotency
	Accounts    identityports.Accounts
	Keys        staffports.Keys
	Members     staffports.Members
}

// CreatedKey is what is stored for a repeat of the request.
type CreatedKey struct{ team.Key }

// Subject implements app.Result.
func (CreatedKey) Subject() ports.Subject { return ports.Subject{} }

// Create returns the secret apart from the reply, which is stored. A repeat gets none.
func (s *Keys) Create(ctx context.Context, actor access.Actor, post team.Post, request app.Request[CreatedKey]) (shown string, _ error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return "", err
	}
	key, secret, err := team.NewKey(uuid.Must(uuid.NewV7()), actor.AccountID, post, time.Now())
	if err != nil {
		return "", err
	}
	if err := s.Guard.CheckAll(ctx, actor, access.ManageStaff, key.StoreIDs); err != nil {
		return "", err
	}
	err = app.Once(ctx, s.Idempotency, request.For(actor, "createAPIKey"), func(ctx context.Context) (CreatedKey, error) {
		shown = secret
		return CreatedKey{key}, s.Tx.InTx(ctx, func(ctx context.Context) error { return s.add(ctx, key, secret) })
	})
	return shown, err
}

func (s *Keys) add(ctx context.Context, key team.Key, secret string) error {
	if owner, err := s.Accounts.Lock(ctx, key.OwnerID); err != nil || !owner.Active() {
		return cmp.Or(err, error(account.ErrInactive))
	}
	if valid, err := s.Keys.CountValid(ctx, key.OwnerID); err != nil || valid >= team.MaxKeys {
		return cmp.Or(err, error(team.ErrTooManyKeys))
	}
	if err := s.Keys.Add(ctx, key, account.Digest(secret)); err != nil {
		return err
	}
	return s.Members.Put(ctx, key.Members())
}

// List returns the seller's keys, revoked ones too.
func (s *Keys) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[team.Key], error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return page.List[team.Key]{}, err
	}
	return s.Keys.OfOwner(ctx, actor.AccountID, request)
}

// Revoke ends a key. Its next request is refused.
func (s *Keys) Revoke(ctx context.Context, actor access.Actor, id uuid.UUID) error {
	if err := actor.Check(access.OwnStores); err != nil {
		return err
	}
	return s.Keys.Revoke(ctx, actor.AccountID, id)
}

// Authenticate returns the id of the key that has the secret.
func (s *Keys) Authenticate(ctx context.Context, actor access.Actor, secretDigest []byte) (uuid.UUID, error) {
	if err := actor.Check(access.SignIn); err != nil {
		return uuid.Nil, err
	}
	return s.Keys.Use(ctx, secretDigest)
}
