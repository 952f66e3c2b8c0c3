package privacyports

import (
	"context"
	"encoding/json"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
)

// Sections are lists of JSON objects, by name.
type Sections map[string][]json.RawMessage

// Person names whose data is wanted, with what only another context knows to be theirs.
type Person struct {
	AccountID uuid.UUID
	// OrderIDs are a customer's, and StoreIDs are those that a seller owns.
	OrderIDs, StoreIDs []uuid.UUID
}

// Exporter returns what one context or service keeps about a person, without secrets, other people's data or operators' notes.
type Exporter interface {
	Export(ctx context.Context, person Person) (Sections, error)
}

// OrderFormat writes an order as its customer sees it, without the pickup code. That format is public and only grows.
type OrderFormat interface {
	Encode(state order.State) (json.RawMessage, error)
}
