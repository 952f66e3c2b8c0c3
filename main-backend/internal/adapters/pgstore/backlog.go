package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/ports"
	"lastcall/platform/postgres"
)

const batchSize = 200

// backlog reads the rows of a query in batches. next is given the last row so far, or a zero one,
// and must go on from there in the order of an index.
func backlog[Row, Item any](ctx context.Context, db *postgres.DB, next func(last Row) fragment, item func(Row) Item) ports.Backlog[Item] {
	return func(yield func([]Item, error) bool) {
		var last Row
		for {
			var rows []Row
			if err := db.Conn(ctx).NewRaw("? LIMIT ?", next(last), batchSize).Scan(ctx, &rows); err != nil {
				yield(nil, err)
				return
			}
			if len(rows) == 0 || !yield(convert(rows, item), nil) || len(rows) < batchSize {
				return
			}
			last = rows[len(rows)-1]
		}
	}
}

// dueAfter ends a query whose index is on a time and the id. Thousands of rows can be due at one instant.
func dueAfter(column bun.Safe, at time.Time, id uuid.UUID) fragment {
	if at.IsZero() {
		return bun.SafeQuery("ORDER BY ?, id", column)
	}
	return bun.SafeQuery("AND (?0, id) > (?1, ?2) ORDER BY ?0, id", column, at, id)
}

type dueID struct {
	ID    uuid.UUID
	DueAt time.Time
}

// dueIDs is backlog for the ids of the rows that match, where a column says when each is due.
func dueIDs(ctx context.Context, db *postgres.DB, table, column bun.Safe, condition fragment) ports.Backlog[uuid.UUID] {
	return backlog(ctx, db, func(last dueID) fragment {
		return bun.SafeQuery("SELECT id, ? AS due_at FROM ? WHERE ? ?", column, table, condition, dueAfter(column, last.DueAt, last.ID))
	}, func(row dueID) uuid.UUID { return row.ID })
}
