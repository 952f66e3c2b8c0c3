package integrationports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/page"
)

// Endpoints keeps them. Get, Lock and Remove fail with webhook.ErrNotFound, also for another owner's.
type Endpoints interface {
	// Save adds or replaces one. When it is not enabled, its pending deliveries become failed.
	Save(ctx context.Context, endpoint webhook.Endpoint) error
	Get(ctx context.Context, ownerID, id uuid.UUID) (webhook.Endpoint, error)
	Lock(ctx context.Context, ownerID, id uuid.UUID) (webhook.Endpoint, error)
	Count(ctx context.Context, ownerID uuid.UUID) (int, error)
	// OfOwner returns the oldest first.
	OfOwner(ctx context.Context, ownerID uuid.UUID, request page.Request) (page.List[webhook.Endpoint], error)
	// Remove also removes its secrets and deliveries.
	Remove(ctx context.Context, ownerID, id uuid.UUID) error
}

// Secrets keeps the endpoints' secrets, sealed.
type Secrets interface {
	// Put makes it the endpoint's secret. The one before stays valid until the given time.
	Put(ctx context.Context, endpointID uuid.UUID, secret string, oldUntil time.Time) error
	// Valid returns the newest first, and at most ten.
	Valid(ctx context.Context, endpointID uuid.UUID, now time.Time) ([]string, error)
	PruneExpired(ctx context.Context, now time.Time) error
}

// Deliveries keeps them. One is changed under its endpoint's lock.
type Deliveries interface {
	// AddTest stores a delivery together with its event.
	AddTest(ctx context.Context, delivery webhook.Delivery) error
	// Due returns those that have waited longest.
	Due(ctx context.Context, endpointID uuid.UUID, now time.Time, limit int) ([]webhook.Delivery, error)
	Save(ctx context.Context, deliveries []webhook.Delivery) error
	// List returns the newest first. The status may be empty.
	List(ctx context.Context, endpointID uuid.UUID, status webhook.DeliveryStatus, request page.Request) (page.List[webhook.Delivery], error)
	// Replay makes one due now, with all its tries before it. It fails with webhook.ErrDeliveryNotFound.
	Replay(ctx context.Context, endpointID, eventID uuid.UUID, now time.Time) error
	// ReplayFailed does so for each that has failed and is no test, and returns how many they are.
	ReplayFailed(ctx context.Context, endpointID uuid.UUID, now time.Time) (int, error)
}

// Lease is one replica's right to deliver to one endpoint.
type Lease struct {
	EndpointID uuid.UUID
	Token      uuid.UUID
}

// Leases shares the endpoints among the replicas. A lease runs out by itself, in real time.
type Leases interface {
	// AnyWork reports whether there is an event to publish or an endpoint to claim. It is all that an idle replica asks.
	AnyWork(ctx context.Context, now time.Time) (bool, error)
	// Claim leases endpoints that are free, are not paused, and have a delivery that is due.
	Claim(ctx context.Context, now time.Time, limit int) ([]Lease, error)
	// Renew locks and returns the endpoint, unless it has been deleted or has gone to another replica.
	Renew(ctx context.Context, lease Lease) (_ webhook.Endpoint, held bool, _ error)
	Release(ctx context.Context, lease Lease) error
}

// Sender signs an event with each secret, and posts it once. It ends well within a lease, and is never called inside a transaction.
// What goes wrong at the receiver is an outcome, and no error.
type Sender interface {
	Send(ctx context.Context, address string, secrets []string, event feed.Event) (webhook.Outcome, error)
}

// Owners tells an owner, in the context's transaction.
type Owners interface {
	WebhookDisabled(ctx context.Context, endpoint webhook.Endpoint, now time.Time) error
}
