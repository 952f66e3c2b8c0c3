package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/pressly/goose/v3"
	"github.com/uptrace/bun"
)

// Migrations is one owner's schema history: files named like 0001_orders.sql, each applied whole or not at all.
// They only go forward. What has been applied is kept in the table <Name>_migration_versions.
type Migrations struct {
	Name  string
	Files fs.FS
	// After has, by a file's number, the work that SQL cannot do. It runs in that file's transaction.
	After map[int64]func(context.Context, *sql.Tx) error
}

func (m Migrations) table() string { return m.Name + "_migration_versions" }

// steps are given to goose as functions, since its own reader needs annotations that the released files lack.
func (m Migrations) steps() ([]*goose.Migration, error) {
	var steps []*goose.Migration
	err := fs.WalkDir(m.Files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".sql" {
			return err
		}
		version, nameErr := goose.NumericComponent(file)
		script, readErr := fs.ReadFile(m.Files, file)
		steps = append(steps, goose.NewGoMigration(version, &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			if _, err := tx.ExecContext(ctx, string(script)); err != nil || m.After[version] == nil {
				return err
			}
			return m.After[version](ctx, tx)
		}}, nil))
		return errors.Join(nameErr, readErr)
	})
	return steps, err
}

// Migrate applies what is missing. Replicas may call it at the same time.
func (db *DB) Migrate(ctx context.Context, sets ...Migrations) error {
	// goose's own lock would not cover the takeover. This one dies with its connection.
	session, err := db.Dedicated(ctx)
	if err != nil {
		return fmt.Errorf("connect to migrate: %w", err)
	}
	defer session.Close(ctx)
	if _, err := session.Exec(ctx, "SELECT pg_advisory_lock(hashtext('lastcall migrations'))"); err != nil {
		return fmt.Errorf("lock migrations: %w", err)
	}
	for _, set := range sets {
		if err := db.migrate(ctx, set); err != nil {
			return fmt.Errorf("migrate %s: %w", set.Name, err)
		}
	}
	return nil
}

func (db *DB) migrate(ctx context.Context, set Migrations) error {
	steps, err := set.steps()
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db.bun.DB, nil, goose.WithGoMigrations(steps...), goose.WithTableName(set.table()))
	if err != nil {
		return err
	}
	if _, err := provider.GetDBVersion(ctx); err != nil { // This creates the table.
		return err
	}
	if err := db.takeOverHistory(ctx, set); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// takeOverHistory moves the list of applied migrations from the table in which release 8535085 kept it.
func (db *DB) takeOverHistory(ctx context.Context, set Migrations) error {
	old := set.Name + "_migrations"
	return db.InTx(ctx, func(ctx context.Context) error {
		var found bool
		if err := db.Conn(ctx).NewRaw("SELECT to_regclass(?) IS NOT NULL", old).Scan(ctx, &found); err != nil || !found {
			return err
		}
		_, err := db.Conn(ctx).ExecContext(ctx, `
			INSERT INTO ?0 (version_id, is_applied, tstamp) SELECT name::bigint, true, migrated_at FROM ?1 ORDER BY 1;
			DROP TABLE IF EXISTS ?1, migration_locks`, bun.Ident(set.table()), bun.Ident(old))
		return err
	})
}
