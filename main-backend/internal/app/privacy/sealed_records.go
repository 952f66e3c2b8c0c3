package privacy

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/privacyports"
)

// SealedRecords is the only way to what erasure has put aside.
type SealedRecords struct {
	Clock   ports.Clock
	Records privacyports.SealedRecords
}

// Open returns an erased customer's records. Its route is a write, so the operators' log has each attempt before it runs.
func (s *SealedRecords) Open(ctx context.Context, actor access.Actor, accountID uuid.UUID) ([]privacyports.SealedRecord, error) {
	if err := actor.Check(access.OpenSealedRecords); err != nil {
		return nil, err
	}
	return s.Records.Of(ctx, accountID, s.Clock.Now())
}

// Purge deletes the records whose term has ended.
func (s *SealedRecords) Purge(ctx context.Context) error { return s.Records.Purge(ctx, s.Clock.Now()) }
