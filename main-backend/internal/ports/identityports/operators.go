package identityports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/operator"
	"lastcall/platform/page"
)

// Operators keeps those who are not in the settings.
type Operators interface {
	// Add fails with operator.ErrNameTaken if one who is not revoked has the name, in any letter case.
	Add(ctx context.Context, added operator.Operator, tokenDigest []byte) error
	// ByToken knows none who is revoked.
	ByToken(ctx context.Context, tokenDigest []byte) (operator.Operator, error)
	// Revoke keeps the time of an earlier revocation.
	Revoke(ctx context.Context, id uuid.UUID, now time.Time) (operator.Operator, error)
	// List returns the oldest first.
	List(ctx context.Context, request page.Request) (page.List[operator.Operator], error)
}

// ContactLog records that an operator is about to be shown how to reach some people.
type ContactLog interface {
	NoteContactViews(ctx context.Context, operator string, accountIDs []uuid.UUID) error
}
