// Package pgstore keeps main-backend's state in PostgreSQL.
package pgstore

import (
	"database/sql"
	"embed"
	"errors"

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
