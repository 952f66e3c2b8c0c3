package integration

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/page"
)

// Endpoints is how an owner says where events are sent.
//
// Whatever changes who gets an event first publishes those that wait. They have happened before the change, and go by the old choices.
type Endpoints struct {
	Updater      *Updater
	Guard        *catalog.Guard
	Idempotency  *app.Idempotency
	Tx           ports.Transactor
	Clock        ports.Clock
	Destinations webhook.Destinations
	Accounts     identityports.Accounts
	Events       integrationports.Events
	Endpoints    integrationports.Endpoints
	Secrets      integrationports.Secrets
}

// SavedEndpoint is what is stored for a repeat of the request.
type SavedEndpoint struct{ webhook.Endpoint }

// Subject implements app.Result.
func (SavedEndpoint) Subject() ports.Subject { return ports.Subject{} }

// Create returns the secret apart from the reply, which is stored. A repeat gets none.
func (s *Endpoints) Create(ctx context.Context, actor access.Actor, typed webhook.Subscription, request app.Request[SavedEndpoint]) (secret string, _ error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return "", err
	}
	chosen, err := s.prepare(ctx, actor, typed, nil)
	if err != nil {
		return "", err
	}
	endpoint := webhook.Endpoint{ID: uuid.Must(uuid.NewV7()), OwnerID: actor.AccountID, Subscription: chosen, Status: webhook.Enabled, CreatedAt: s.Clock.Now()}
	err = app.Once(ctx, s.Idempotency, request.For(actor, "createWebhook"), func(ctx context.Context) (SavedEndpoint, error) {
		secret = webhook.NewSecret()
		return SavedEndpoint{endpoint}, s.Tx.InTx(ctx, func(ctx context.Context) error { return s.add(ctx, endpoint, secret) })
	})
	return secret, err
}

// prepare does not ask again about the stores that were chosen before, since one may have been deleted.
func (s *Endpoints) prepare(ctx context.Context, actor access.Actor, typed webhook.Subscription, chosenBefore []uuid.UUID) (webhook.Subscription, error) {
	chosen, err := typed.Parse(s.Destinations)
	if err != nil {
		return chosen, err
	}
	added := slices.DeleteFunc(slices.Clone(chosen.StoreIDs), func(id uuid.UUID) bool { return slices.Contains(chosenBefore, id) })
	if err := s.Guard.CheckAll(ctx, actor, access.ManageWebhooks, added); err != nil {
		return chosen, err
	}
	return chosen, s.Events.Publish(ctx, s.Clock.Now())
}

func (s *Endpoints) add(ctx context.Context, endpoint webhook.Endpoint, secret string) error {
	if owner, err := s.Accounts.Lock(ctx, endpoint.OwnerID); err != nil || !owner.Active() {
		return cmp.Or(err, error(account.ErrInactive))
	}
	if count, err := s.Endpoints.Count(ctx, endpoint.OwnerID); err != nil || count >= webhook.MaxEndpoints {
		return cmp.Or(err, error(webhook.ErrTooMany))
	}
	if err := s.Endpoints.Save(ctx, endpoint); err != nil {
		return err
	}
	return s.Secrets.Put(ctx, endpoint.ID, secret, endpoint.CreatedAt)
}

// List returns the owner's endpoints, oldest first.
func (s *Endpoints) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[webhook.Endpoint], error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return page.List[webhook.Endpoint]{}, err
	}
	return s.Endpoints.OfOwner(ctx, actor.AccountID, request)
}

// Get returns one of them.
func (s *Endpoints) Get(ctx context.Context, actor access.Actor, id uuid.UUID) (webhook.Endpoint, error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return webhook.Endpoint{}, err
	}
	return s.Endpoints.Get(ctx, actor.AccountID, id)
}

// Change replaces the address and the choices. Deliveries that wait go to the new address.
func (s *Endpoints) Change(ctx context.Context, actor access.Actor, id uuid.UUID, typed webhook.Subscription) (webhook.Endpoint, error) {
	before, err := s.Get(ctx, actor, id)
	if err != nil {
		return webhook.Endpoint{}, err
	}
	chosen, err := s.prepare(ctx, actor, typed, before.StoreIDs)
	if err != nil {
		return webhook.Endpoint{}, err
	}
	return s.Updater.Update(ctx, actor.AccountID, id, func(_ context.Context, endpoint *webhook.Endpoint, _ time.Time) error {
		endpoint.Subscribe(chosen)
		return nil
	})
}

// Enable lets an endpoint get the events from now on. Those in between are only in the feed.
func (s *Endpoints) Enable(ctx context.Context, actor access.Actor, id uuid.UUID) (webhook.Endpoint, error) {
	if _, err := s.Get(ctx, actor, id); err != nil {
		return webhook.Endpoint{}, err
	}
	if err := s.Events.Publish(ctx, s.Clock.Now()); err != nil {
		return webhook.Endpoint{}, err
	}
	return s.Updater.Update(ctx, actor.AccountID, id, func(_ context.Context, endpoint *webhook.Endpoint, _ time.Time) error {
		endpoint.Enable()
		return nil
	})
}

// RotateSecret returns a new secret, as Create does. For a day, events are signed with the old one too.
func (s *Endpoints) RotateSecret(ctx context.Context, actor access.Actor, id uuid.UUID, request app.Request[SavedEndpoint]) (secret string, _ error) {
	if err := actor.Check(access.OwnStores); err != nil {
		return "", err
	}
	err := app.Once(ctx, s.Idempotency, request.For(actor, "rotateWebhookSecret", id), func(ctx context.Context) (SavedEndpoint, error) {
		secret = webhook.NewSecret()
		endpoint, err := s.Updater.Update(ctx, actor.AccountID, id, func(ctx context.Context, _ *webhook.Endpoint, now time.Time) error {
			return s.Secrets.Put(ctx, id, secret, now.Add(webhook.SecretOverlap))
		})
		return SavedEndpoint{endpoint}, err
	})
	return secret, err
}

// Delete removes an endpoint with its deliveries.
func (s *Endpoints) Delete(ctx context.Context, actor access.Actor, id uuid.UUID) error {
	if err := actor.Check(access.OwnStores); err != nil {
		return err
	}
	return s.Endpoints.Remove(ctx, actor.AccountID, id)
}

// PruneSecrets removes those that have been replaced and no longer sign.
func (s *Endpoints) PruneSecrets(ctx context.Context) error {
	return s.Secrets.PruneExpired(ctx, s.Clock.Now())
}
