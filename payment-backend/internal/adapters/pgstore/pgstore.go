// Package pgstore keeps payments and payment info in PostgreSQL.
package pgstore

import (
	"database/sql"
	"embed"
	"errors"

	"lastcall/platform/fault"
	"lastcall/platform/postgres"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations is the service's own schema.
var Migrations = postgres.Migrations{Name: "payment", Files: migrationFiles}

func orNotFound(err error, thing string) error {
	if errors.Is(err, sql.ErrNoRows) {
		return fault.NotFound(thing)
	}
	return err
}

func convert[Row, T any](rows []Row, to func(Row) T) []T {
	var converted []T
	for _, row := range rows {
		converted = append(converted, to(row))
	}
	return converted
}
