package ports

import (
	"context"
	"iter"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/ledger"
	"lastcall/main-backend/internal/domain/order"
)

// Reports reads the sales ledger.
type Reports interface {
	// Days returns, in order, the days on which something was recorded.
	Days(ctx context.Context, storeID uuid.UUID, period ledger.Period) ([]ledger.DatedTotals, error)
	// OwedBefore returns the refunds that were decided and not paid back when the day began.
	OwedBefore(ctx context.Context, storeID uuid.UUID, day calendar.Date) (int64, error)
	// Entries reads in batches, and holds no connection while the caller works.
	Entries(ctx context.Context, storeID uuid.UUID, period ledger.Period) iter.Seq2[ledger.Entry, error]
}

// Ledger is the append-only sales ledger.
type Ledger interface {
	// Append returns the entries with their ids, and leaves a marker for the verifier.
	Append(ctx context.Context, entries []ledger.Entry) ([]ledger.Entry, error)
	Tally(ctx context.Context, ref order.Ref, recordedOn calendar.Date, tally ledger.Tally) error
}

// UntalliedOrders are those that were moved to the history before tallies were kept.
type UntalliedOrders interface {
	PaymentIDs(ctx context.Context, after string, limit int) ([]string, error)
	// Tally counts the order's past, unless another replica has done so.
	Tally(ctx context.Context, archived order.State) error
}
