package postgres_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
)

func open(t *testing.T, cfg postgres.Config) *postgres.DB {
	db, closeDB, err := postgres.Open(cfg)
	require.NoError(t, err)
	t.Cleanup(closeDB)
	return db
}

func sleepers(t *testing.T, db *postgres.DB) (count int) {
	require.NoError(t, db.Conn(t.Context()).NewRaw(
		"SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'").Scan(t.Context(), &count))
	return count
}

func TestEachWayOfAskingKeepsToItsShare(t *testing.T) {
	db := open(t, postgres.Config{URL: postgrestest.URL(t), MaxConns: 8, BrowsingTimeout: time.Hour, ReportsTimeout: time.Hour})
	ctx, giveUp := context.WithCancel(postgres.Browsing.Limit(t.Context()))
	const sleep = "SELECT 1 FROM pg_sleep(600)"
	var searches errgroup.Group
	for range 10 {
		searches.Go(func() error { return db.Conn(ctx).NewRaw(sleep).Scan(ctx, new(int)) })
		searches.Go(func() error { _, err := postgres.All[int](ctx, db, sleep); return err })
		searches.Go(func() error {
			return db.InTx(ctx, func(ctx context.Context) error { _, err := db.Exec(ctx, sleep); return err })
		})
	}

	require.Eventually(t, func() bool { return sleepers(t, db) == 2 }, time.Minute, 10*time.Millisecond)
	for range 6 { // Not assert.Never, whose last look can outlive the test.
		time.Sleep(50 * time.Millisecond)
		assert.Equal(t, 2, sleepers(t, db))
	}
	_, err := db.Exec(postgres.Reports.Limit(t.Context()), "SELECT 1")
	assert.NoError(t, err)

	giveUp()
	assert.Error(t, searches.Wait())
	_, err = db.Exec(postgres.Browsing.Limit(t.Context()), "SELECT 1")
	assert.NoError(t, err, "the places are free again")
}

func TestAStatementPastItsDeadlineIsAnOutageAndStopsOnTheServer(t *testing.T) {
	db := open(t, postgres.Config{URL: postgrestest.URL(t), MaxConns: 8, BrowsingTimeout: 500 * time.Millisecond})
	ctx := postgres.Browsing.Limit(t.Context())

	err := db.Conn(ctx).NewRaw("SELECT 1 FROM pg_sleep(600)").Scan(ctx, new(int))

	assert.True(t, postgres.Unavailable(err), err)
	assert.Eventually(t, func() bool { return sleepers(t, db) == 0 }, time.Minute, 10*time.Millisecond)
}

func TestTheDoctorNamesAMissingMigrationAndAnUnreadableCertificate(t *testing.T) {
	db := postgrestest.New(t, migrations(createNotes))
	assert.ErrorContains(t, db.Examine(t.Context(), migrations(createNotes, "SELECT 1")), "run migrate")
	assert.NotContains(t, fmt.Sprint(db.Examine(t.Context(), migrations(createNotes))), "run migrate")

	_, _, err := postgres.Open(postgres.Config{URL: "postgres://lastcall:hunter2@127.0.0.1/lastcall?sslmode=verify-full&sslrootcert=/none/ca.pem"})
	assert.ErrorContains(t, err, "/none/ca.pem")
	assert.NotContains(t, err.Error(), "hunter2")
}
