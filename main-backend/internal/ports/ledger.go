package ports

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/ledger"
)

// Reports reads the sales ledger.
type Reports interface {
	// Days returns, in order, the business days that have entries.
	Days(ctx context.Context, storeID uuid.UUID, period ledger.Period) ([]ledger.DatedTotals, error)
	// Entries reads in batches, and holds no connection while the caller works.
	Entries(ctx context.Context, storeID uuid.UUID, period ledger.Period) iter.Seq2[ledger.Entry, error]
}

// Ledger is the append-only sales ledger.
type Ledger interface {
	// Append returns the entries with their ids, and leaves a marker for the verifier.
	Append(ctx context.Context, entries []ledger.Entry) ([]ledger.Entry, error)
}
