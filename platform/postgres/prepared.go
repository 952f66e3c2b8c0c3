package postgres

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
)

// Statement is SQL with $n arguments, which each connection parses and plans once. It is for the statements of
// every purchase, where planning costs more than running. One plan must suit all of its arguments,
// and it names its columns, since a migration would change what * means under a running service.
type Statement string

type executor interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

func (db *DB) executor(ctx context.Context) executor {
	if t := current(ctx); t != nil {
		return t.tx.Tx
	}
	return db.bun.DB
}

func prepared(args []any) []any { return append([]any{pgx.QueryExecModeCacheStatement}, args...) }

// Exec runs a statement in the context's transaction, if there is one, and returns how many rows it changed.
func (db *DB) Exec(ctx context.Context, statement Statement, args ...any) (int64, error) {
	ctx, release := db.shareLimits.take(ctx)
	defer release()
	result, err := db.executor(ctx).ExecContext(ctx, string(statement), prepared(args)...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// All is Exec for a statement that returns rows, which bun scans.
func All[Row any](ctx context.Context, db *DB, statement Statement, args ...any) ([]Row, error) {
	ctx, release := db.shareLimits.take(ctx)
	defer release()
	result, err := db.executor(ctx).QueryContext(ctx, string(statement), prepared(args)...) //nolint:rowserrcheck // ScanRows does.
	if err != nil {
		return nil, err
	}
	defer result.Close()
	var rows []Row
	err = db.bun.ScanRows(ctx, result, &rows)
	return rows, err
}

// One is All for a single row. Without one it returns sql.ErrNoRows.
func One[Row any](ctx context.Context, db *DB, statement Statement, args ...any) (row Row, err error) {
	rows, err := All[Row](ctx, db, statement, args...)
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, sql.ErrNoRows
	}
	return rows[0], nil
}
