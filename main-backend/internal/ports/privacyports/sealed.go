package privacyports

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/legal"
)

// SealedRecord is one kind of record of one erased customer.
type SealedRecord struct {
	Kind              legal.RecordKind
	SealedAt, PurgeAt time.Time
	Entries           []json.RawMessage
}

// SealedRecords keeps them encrypted.
type SealedRecords interface {
	// Add does nothing if the account has a record of that kind.
	Add(ctx context.Context, accountID uuid.UUID, record SealedRecord) error
	// Of leaves out those whose term has ended.
	Of(ctx context.Context, accountID uuid.UUID, now time.Time) ([]SealedRecord, error)
	// FitContact makes the contact end with the last of the account's other records, and deletes it if there is none.
	FitContact(ctx context.Context, accountID uuid.UUID) error
	Purge(ctx context.Context, now time.Time) error
}

// ComplaintRecords returns a customer's complaints as their export has them.
type ComplaintRecords interface {
	ComplaintsOf(ctx context.Context, customerID uuid.UUID) ([]json.RawMessage, error)
}
