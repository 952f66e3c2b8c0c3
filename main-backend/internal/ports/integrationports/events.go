package integrationports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/feed"
)

// Events keeps what has happened at the stores.
type Events interface {
	// Append stores one store's events in the context's transaction, with one statement. They are unpublished until that has committed.
	Append(ctx context.Context, events []feed.Event) error
	AnyUnpublished(ctx context.Context, storeIDs []uuid.UUID) (bool, error)
	// Publish gives each committed event its position, and with it a delivery to each enabled endpoint that wants it.
	// It is never called inside a transaction, which would keep every other caller waiting.
	Publish(ctx context.Context, now time.Time) error
	Span(ctx context.Context) (feed.Span, error)
	// Read returns the oldest first.
	Read(ctx context.Context, query Query) ([]feed.Event, error)
	// PruneBefore also removes their deliveries.
	PruneBefore(ctx context.Context, cutOff time.Time) error
}

// Query selects the events of some stores.
type Query struct {
	StoreIDs []uuid.UUID
	// PayoutsOf are the stores whose payouts are included.
	PayoutsOf   []uuid.UUID
	After, UpTo feed.Position
	Limit       int
}
