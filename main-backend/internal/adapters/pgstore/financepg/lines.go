package financepg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/journal"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Lines implements financeports.Lines.
type Lines struct {
	DB *postgres.DB
}

func (l *Lines) SetDue(ctx context.Context, paymentID string, at time.Time) error {
	return l.DB.Write(ctx, "UPDATE statement_lines SET due_at = $2 WHERE reference = $1 AND week IS NULL", paymentID, convert.Instant(at))
}

func (l *Lines) FirstDue(ctx context.Context, storeID uuid.UUID) (time.Time, error) {
	var first bun.NullTime
	// OFFSET 0 keeps the planner from looking for the store among all the lines that are due.
	err := l.DB.Conn(ctx).NewRaw("SELECT min(due_at) FROM (SELECT due_at FROM statement_lines WHERE store_id = ? AND week IS NULL OFFSET 0) waiting", storeID).Scan(ctx, &first)
	return first.Time, err
}

func (l *Lines) Postpone(ctx context.Context, storeID uuid.UUID, until time.Time) error {
	_, err := l.DB.Conn(ctx).ExecContext(ctx, "UPDATE statement_lines SET due_at = ?1 WHERE "+dueBefore, storeID, until)
	return err
}

// dueBefore matches the lines of store ?0 that wait, and are due before ?1. The coalesce keeps the index of all due lines out of the plan.
const dueBefore = "store_id = ?0 AND week IS NULL AND coalesce(due_at, 'infinity') < ?1"

func (l *Lines) Take(ctx context.Context, key statement.Key) ([]journal.Entry, error) {
	return l.entries(ctx, "UPDATE statement_lines SET week = ?2 WHERE "+dueBefore+" RETURNING reference, number", key.StoreID, key.Week.Next().Start(), key.Week.Monday())
}

func (l *Lines) Of(ctx context.Context, key statement.Key) ([]journal.Entry, error) {
	return l.entries(ctx, "SELECT reference, number FROM statement_lines WHERE store_id = ? AND week = ?", key.StoreID, key.Week.Monday())
}

func (l *Lines) entries(ctx context.Context, lines string, args ...any) ([]journal.Entry, error) {
	var rows []entryRow
	err := l.DB.Conn(ctx).NewRaw("WITH lines AS ("+lines+") SELECT entry.* FROM lines, "+entryOfLine+" ORDER BY booked_at, entry.reference, entry.number", args...).Scan(ctx, &rows)
	return convert.Slice(rows, entryRow.entry), err
}

// entryOfLine gives each of "lines" its entry, by the journal's key.
const entryOfLine = "LATERAL (SELECT * FROM journal WHERE (reference, number) = (lines.reference, lines.number) OFFSET 0) entry"
