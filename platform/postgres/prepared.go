package postgres

import (
	"context"
	"database/sql"
	"reflect"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun/schema"
)

// Statement is SQL with $n arguments, which each connection parses and plans once. It is for the statements of
// every purchase, where planning costs more than running. One plan must suit all of its arguments,
// and it names its columns, since a migration would change what * means under a running service.
type Statement string

// Exec runs a statement in the context's transaction, if there is one, and returns how many rows it changed.
func (db *DB) Exec(ctx context.Context, statement Statement, args ...any) (int64, error) {
	r := request{statement: statement, args: args}
	err := db.await(ctx, &r)
	return r.tag.RowsAffected(), err
}

// Write is Exec for a statement whose result nobody needs. In a transaction it waits for the next round trip, at the latest that of the commit,
// and its failure is the transaction's. The arguments must not change until then.
func (db *DB) Write(ctx context.Context, statement Statement, args ...any) error {
	return db.WriteChecked(ctx, nil, statement, args...)
}

// WriteChecked is Write for a statement that counts as failed if check refuses the number of rows that it has changed. No commit is sent before that is known.
func (db *DB) WriteChecked(ctx context.Context, check func(changed int64) error, statement Statement, args ...any) error {
	r := &request{statement: statement, args: args, check: check}
	if t := current(ctx); t != nil {
		t.add(r)
		return t.failure
	}
	return db.await(ctx, r)
}

// All is Exec for a statement that returns rows. Columns find their fields by bun's names, and NULL leaves a field zero.
func All[Row any](ctx context.Context, db *DB, statement Statement, args ...any) (all []Row, _ error) {
	err := db.await(ctx, &request{statement: statement, args: args, read: func(rows pgx.Rows) (err error) {
		all, err = scan[Row](rows, db.bun.Dialect().Tables())
		return err
	}})
	return all, err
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

func scan[Row any](rows pgx.Rows, tables *schema.Tables) ([]Row, error) {
	rowType := reflect.TypeFor[Row]()
	if rowType.Kind() != reflect.Struct || rowType == reflect.TypeFor[time.Time]() {
		return pgx.AppendRows([]Row(nil), rows, pgx.RowTo[Row])
	}
	table, columns := tables.Get(rowType), rows.FieldDescriptions()
	targets := make([]any, len(columns))
	return pgx.AppendRows([]Row(nil), rows, func(source pgx.CollectableRow) (row Row, _ error) {
		fields := reflect.ValueOf(&row).Elem()
		for i, raw := range source.RawValues() {
			targets[i] = nil
			if field := table.LookupField(columns[i].Name); field != nil && raw != nil {
				targets[i] = plainTarget(field.Value(fields).Addr().Interface())
			}
		}
		err := source.Scan(targets...)
		return row, err
	})
}
