// Package postgrestest gives each test a fresh database on a real server.
package postgrestest

import (
	"context"
	"crypto/rand"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"

	"lastcall/platform/postgres"
	"lastcall/platform/testenv"
)

// New returns a migrated database that is dropped when the test ends.
func New(t testing.TB, sets ...postgres.Migrations) *postgres.DB {
	t.Helper()
	db, closeDB, err := postgres.Open(postgres.Config{URL: URL(t), MaxConns: 10, BrowsingTimeout: time.Minute, ReportsTimeout: time.Minute})
	require.NoError(t, err)
	t.Cleanup(closeDB)
	require.NoError(t, db.Migrate(t.Context(), sets...))
	return db
}

// URL returns the address of an empty database that is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	server := testenv.Get(t, "TEST_POSTGRES_URL")
	name := "test_" + strings.ToLower(rand.Text())
	administer(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { administer(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })

	address, err := url.Parse(server)
	require.NoError(t, err)
	address.Path = name
	return address.String()
}

func administer(t testing.TB, server, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	conn, err := pgx.Connect(ctx, server)
	require.NoError(t, err)
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	require.NoError(t, err)
}
