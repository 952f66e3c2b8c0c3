package privacyports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/legal"
)

// Documents keeps every version of the terms and of the privacy notice.
type Documents interface {
	// Add gives the draft the next version of its kind.
	Add(ctx context.Context, draft legal.Document) (version int, _ error)
	// Current returns the newest edition of each kind that has one.
	Current(ctx context.Context) ([]legal.Edition, error)
	// Get takes the version 0 for the newest.
	Get(ctx context.Context, kind legal.Kind, version int) (legal.Document, error)
}

// Consents is a record that only grows.
type Consents interface {
	// Add runs under the account's lock.
	Add(ctx context.Context, accountID uuid.UUID, consent legal.Consent) error
	// Of returns the oldest first.
	Of(ctx context.Context, accountID uuid.UUID) ([]legal.Consent, error)
}
