package orderingports

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/team"
)

// Staff knows who has worked at a store, also after their removal.
type Staff interface {
	// Named returns those of the accounts and API keys that have done so at the stores. An owner has no name.
	Named(ctx context.Context, storeIDs, ids []uuid.UUID) ([]team.Member, error)
}
