package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/batch"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

const BatchSize = 200

// Backlog reads the rows of a query in batches. next is given the last row so far, or a zero one,
// and must go on from there in the order of an index.
func Backlog[Row, Item any](ctx context.Context, db *postgres.DB, next func(last Row) Fragment, item func(Row) Item) batch.Backlog[Item] {
	return func(yield func([]Item, error) bool) {
		var last Row
		for {
			var rows []Row
			if err := db.Conn(ctx).NewRaw("? LIMIT ?", next(last), BatchSize).Scan(ctx, &rows); err != nil {
				yield(nil, err)
				return
			}
			if len(rows) == 0 || !yield(convert.Slice(rows, item), nil) || len(rows) < BatchSize {
				return
			}
			last = rows[len(rows)-1]
		}
	}
}

// DueAfter ends a query whose index is on a time and the id. Thousands of rows can be due at one instant.
func DueAfter(column bun.Safe, at time.Time, id uuid.UUID) Fragment {
	if at.IsZero() {
		return bun.SafeQuery("ORDER BY ?, id", column)
	}
	return bun.SafeQuery("AND (?0, id) > (?1, ?2) ORDER BY ?0, id", column, at, id)
}

type dueID struct {
	ID    uuid.UUID
	DueAt time.Time
}

// DueIDs is backlog for the ids of the rows that match, where a column says when each is due.
func DueIDs(ctx context.Context, db *postgres.DB, table, column bun.Safe, condition Fragment) batch.Backlog[uuid.UUID] {
	return Backlog(ctx, db, func(last dueID) Fragment {
		return bun.SafeQuery("SELECT id, ? AS due_at FROM ? WHERE ? ?", column, table, condition, DueAfter(column, last.DueAt, last.ID))
	}, func(row dueID) uuid.UUID { return row.ID })
}
