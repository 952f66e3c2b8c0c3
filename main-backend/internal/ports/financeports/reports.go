package financeports

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/money"
)

// Reports reads the sales ledger.
type Reports interface {
	// Days returns, in order, the days on which something was recorded.
	Days(ctx context.Context, storeID uuid.UUID, period ledger.Period) ([]ledger.DatedTotals, error)
	// Stores returns one for each store, oldest store first.
	Stores(ctx context.Context, storeIDs []uuid.UUID, period ledger.Period) ([]ledger.StoreTotals, error)
	// OwedBefore returns the refunds that were decided and not paid back when the day began.
	OwedBefore(ctx context.Context, storeID uuid.UUID, day calendar.Date) (money.KRW, error)
	// Entries reads in batches, and holds no connection while the caller works.
	Entries(ctx context.Context, storeID uuid.UUID, period ledger.Period) iter.Seq2[ledger.Entry, error]
}
