package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"
)

const pruneBatch = 1000

// PruneBefore deletes a table's rows whose column is before the cut-off, in batches that each hold their locks briefly.
func (db *DB) PruneBefore(ctx context.Context, table, column bun.Ident, cutOff time.Time) error {
	for {
		result, err := db.Conn(ctx).ExecContext(ctx,
			"DELETE FROM ?0 WHERE ctid = ANY (ARRAY(SELECT ctid FROM ?0 WHERE ?1 < ?2 LIMIT ?3 FOR UPDATE SKIP LOCKED))",
			table, column, cutOff, pruneBatch)
		if err != nil {
			return err
		}
		if deleted, err := result.RowsAffected(); err != nil || deleted < pruneBatch {
			return err
		}
	}
}
