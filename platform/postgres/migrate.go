package postgres

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/migrate"
)

// Migrations is one owner's schema history: files named like 0001_orders.sql, each applied whole or not at all.
// They only go forward. What has been applied is kept in the table <Name>_migrations.
type Migrations struct {
	Name  string
	Files fs.FS
}

func (m Migrations) table() string { return m.Name + "_migrations" }

// Migrate applies what is missing. Replicas may call it at the same time.
func (db *DB) Migrate(ctx context.Context, sets ...Migrations) error {
	// An advisory lock dies with its connection; bun's lock row would outlive a killed process.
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
	table := set.table()
	history := migrate.NewMigrations()
	err := fs.WalkDir(set.Files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".sql" {
			return err
		}
		script, err := fs.ReadFile(set.Files, file)
		version, comment, _ := strings.Cut(path.Base(file), "_")
		history.Add(migrate.Migration{Name: version, Comment: comment, Up: applyAndMark(string(script), table)})
		return err
	})
	if err != nil {
		return err
	}
	migrator := migrate.NewMigrator(db.bun, history,
		migrate.WithTableName(table),
		migrate.WithLocksTableName("migration_locks"),
		migrate.WithMarkAppliedOnSuccess(true),
		migrate.WithUpsert(true))
	if err := migrator.Init(ctx); err != nil {
		return err
	}
	_, err = migrator.Migrate(ctx)
	return err
}

// applyAndMark marks a migration in its own transaction, so no crash can leave it applied but unmarked.
func applyAndMark(script, table string) func(context.Context, *migrate.Migrator, *migrate.Migration) error {
	return func(ctx context.Context, migrator *migrate.Migrator, migration *migrate.Migration) error {
		return migrator.DB().RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
			if _, err := tx.Tx.ExecContext(ctx, script); err != nil {
				return err
			}
			_, err := tx.ExecContext(ctx, "INSERT INTO ? (name, group_id) VALUES (?, ?)",
				bun.Ident(table), migration.Name, migration.GroupID)
			return err
		})
	}
}
