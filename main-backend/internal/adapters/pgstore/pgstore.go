// Package pgstore has main-backend's PostgreSQL schema, and the helpers that the contexts' packages below it share.
package pgstore

import (
	"context"
	"database/sql"
	"embed"
	"errors"

	"lastcall/platform/postgres"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations is the service's own schema.
var Migrations = postgres.Migrations{Name: "main", Files: migrationFiles, After: map[int64]func(context.Context, *sql.Tx) error{17: rebuildSearchKeys}}

// ForUpdate leaves out the key, so that rows which only refer to the locked one can still be written.
const ForUpdate = "NO KEY UPDATE"

func OrMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

func AffectedOne(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows == 1, err
}
