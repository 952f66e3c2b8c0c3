package postgres_test

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func migrations(scripts ...string) postgres.Migrations {
	files := fstest.MapFS{}
	for i, script := range scripts {
		files["000"+string(rune('1'+i))+"_step.sql"] = &fstest.MapFile{Data: []byte(script)}
	}
	return postgres.Migrations{Name: "test", Files: files}
}

const createNotes = "CREATE TABLE notes (n integer)"

func countNotes(ctx context.Context, t *testing.T, db *postgres.DB) (count int) {
	t.Helper()
	require.NoError(t, db.Conn(ctx).NewRaw("SELECT count(*) FROM notes").Scan(ctx, &count))
	return count
}

func TestANestedTransactionSharesTheFateOfTheOuterOne(t *testing.T) {
	db := postgrestest.New(t, migrations(createNotes))
	var seenByHook []int
	write := func(outcome error) error {
		return db.InTx(t.Context(), func(ctx context.Context) error {
			require.NoError(t, db.InTx(ctx, func(ctx context.Context) error {
				db.AfterCommit(ctx, func(ctx context.Context) { seenByHook = append(seenByHook, countNotes(ctx, t, db)) })
				_, err := db.Conn(ctx).ExecContext(ctx, "INSERT INTO notes VALUES (1)")
				return err
			}))
			assert.Empty(t, seenByHook)
			return outcome
		})
	}

	require.Error(t, write(errors.New("refused")))
	assert.Zero(t, countNotes(t.Context(), t, db))
	require.NoError(t, write(nil))
	assert.Equal(t, []int{1}, seenByHook)
}

func TestReplicasThatMigrateTogetherApplyEachStepOnce(t *testing.T) {
	db := postgrestest.New(t)
	var replicas errgroup.Group
	for range 4 {
		replicas.Go(func() error { return db.Migrate(t.Context(), migrations(createNotes, "INSERT INTO notes VALUES (1)")) })
	}
	require.NoError(t, replicas.Wait())
	assert.Equal(t, 1, countNotes(t.Context(), t, db))
}

func TestWhatTheFirstReleaseHasAppliedIsNotAppliedAgain(t *testing.T) {
	db := postgrestest.New(t)
	_, err := db.Conn(t.Context()).ExecContext(t.Context(), createNotes+`; INSERT INTO notes VALUES (1);
		CREATE TABLE migration_locks (id bigserial PRIMARY KEY, table_name varchar UNIQUE);
		CREATE TABLE test_migrations (id bigserial PRIMARY KEY, name varchar, group_id bigint, migrated_at timestamptz NOT NULL DEFAULT now());
		INSERT INTO test_migrations (name, group_id) VALUES ('0001', 1), ('0002', 1)`)
	require.NoError(t, err)

	for range 2 {
		require.NoError(t, db.Migrate(t.Context(), migrations(createNotes, "INSERT INTO notes VALUES (1)", "INSERT INTO notes VALUES (2), (3)")))
		assert.Equal(t, 3, countNotes(t.Context(), t, db))
	}
}

func TestAFailedMigrationLeavesNothingAndCanBeRunAgain(t *testing.T) {
	db := postgrestest.New(t)
	require.Error(t, db.Migrate(t.Context(), migrations(createNotes, "INSERT INTO notes VALUES (1); SELECT 1/0")))
	require.NoError(t, db.Migrate(t.Context(), migrations(createNotes, "INSERT INTO notes VALUES (1)")))
	assert.Equal(t, 1, countNotes(t.Context(), t, db))
}

func TestALostServerIsToldFromABadStatement(t *testing.T) {
	db := postgrestest.New(t)
	_, err := db.Conn(t.Context()).ExecContext(t.Context(), "SELECT 1/0")
	assert.False(t, postgres.Unavailable(err))
	_, err = db.Conn(t.Context()).ExecContext(t.Context(), "SELECT now() < ?", time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC))
	assert.True(t, postgres.BadInstant(err), err)

	err = db.InTx(t.Context(), func(ctx context.Context) error {
		_, err := db.Conn(ctx).ExecContext(ctx, "SELECT pg_terminate_backend(pg_backend_pid())")
		return err
	})
	assert.True(t, postgres.Unavailable(err), err)
}
