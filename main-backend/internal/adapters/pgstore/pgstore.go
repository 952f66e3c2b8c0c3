// Package pgstore keeps main-backend's state in PostgreSQL.
package pgstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"lastcall/platform/postgres"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations is the service's own schema.
var Migrations = postgres.Migrations{Name: "main", Files: migrationFiles}

// forUpdate leaves out the key, so that rows which only refer to the locked one can still be written.
const forUpdate = "NO KEY UPDATE"

func orMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

func affectedOne(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows == 1, err
}

func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

// pruneBefore deletes a table's rows whose column is before the cut-off, in batches that each hold their locks briefly.
func pruneBefore(ctx context.Context, db *postgres.DB, table, column string, cutOff time.Time) error {
	const batch = 1000
	for {
		result, err := db.Conn(ctx).ExecContext(ctx,
			"DELETE FROM ?0 WHERE ctid = ANY (ARRAY(SELECT ctid FROM ?0 WHERE ?1 < ?2 LIMIT ?3 FOR UPDATE SKIP LOCKED))",
			bun.Ident(table), bun.Ident(column), cutOff, batch)
		if err != nil {
			return err
		}
		if deleted, err := result.RowsAffected(); err != nil || deleted < batch {
			return err
		}
	}
}
