package financeports

import (
	"context"
	"iter"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/closing"
	"lastcall/main-backend/internal/domain/journal"
	"lastcall/platform/batch"
	"lastcall/platform/page"
)

// Journal is append-only.
type Journal interface {
	Append(ctx context.Context, entries []journal.Entry) error
	// AppendWithLines also lets the entries that enter statements wait for one, from dueAt on. That may be zero, for not yet known.
	AppendWithLines(ctx context.Context, entries []journal.Entry, dueAt time.Time) error
	// Of returns each reference's entries in their order. Lock also keeps others from adding to them.
	Of(ctx context.Context, references ...string) (map[string][]journal.Entry, error)
	Lock(ctx context.Context, references ...string) (map[string][]journal.Entry, error)
	// OfStore returns the newest first.
	OfStore(ctx context.Context, storeID uuid.UUID, request page.Request) (page.List[journal.Entry], error)
}

// ImportProgress is how far the payments from before the journal have got their entries: first the live orders, then the archived, each by id.
type ImportProgress struct {
	Archived bool
	After    uuid.UUID
}

// JournalImport keeps that progress.
type JournalImport interface {
	Progress(ctx context.Context) (progress ImportProgress, anyLeft bool, err error)
	// Advance does nothing if another replica has got further.
	Advance(ctx context.Context, progress ImportProgress) error
	Finish(ctx context.Context) error
	LiveOrders(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error)
}

// Months reads the journal for a month's close.
type Months interface {
	// Stores goes through those that have entries in the span, or a balance before it.
	Stores(ctx context.Context, span closing.Span) iter.Seq2[closing.Store, error]
	// Payments names those of the store that have entries in the span, some more than once.
	Payments(ctx context.Context, storeID uuid.UUID, span closing.Span) batch.Backlog[string]
	// WeeksPaid returns the weeks that have a payout which was paid in the span.
	WeeksPaid(ctx context.Context, span closing.Span) ([]calendar.BookWeek, error)
}
