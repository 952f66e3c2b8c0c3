// Package postgrestest gives each test a database of its own on a real server.
// Each set of migrations is applied once, to a template, and a test gets a copy of that.
package postgrestest

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/url"
	"testing"
	"time"

	"github.com/peterldowns/pgtestdb"
	"github.com/stretchr/testify/require"

	"lastcall/platform/postgres"
	"lastcall/platform/testenv"
)

// New opens a migrated database.
func New(t testing.TB, sets ...postgres.Migrations) *postgres.DB {
	t.Helper()
	db, closeDB, err := open(URL(t, sets...))
	require.NoError(t, err)
	t.Cleanup(closeDB)
	return db
}

// URL returns the address of a migrated database. It is dropped if the test passes; otherwise the test's log has its address.
func URL(t testing.TB, sets ...postgres.Migrations) string {
	t.Helper()
	server, err := url.Parse(testenv.Get(t, "TEST_POSTGRES_URL"))
	require.NoError(t, err)
	password, _ := server.User.Password()
	return pgtestdb.Custom(t, pgtestdb.Config{
		DriverName: "pgx", Host: server.Hostname(), Port: server.Port(), Database: server.Path[1:], Options: server.RawQuery,
		User: server.User.Username(), Password: password,
		ForceTerminateConnections: true,
	}, migrator(sets)).URL()
}

func open(address string) (*postgres.DB, func(), error) {
	return postgres.Open(postgres.Config{URL: address, MaxConns: 10, BrowsingTimeout: time.Minute, ReportsTimeout: time.Minute})
}

type migrator []postgres.Migrations

// Hash changes with any migration, so that servers which stay up never give out an old schema.
func (sets migrator) Hash() (string, error) {
	hash := sha256.New()
	for _, set := range sets {
		err := fs.WalkDir(set.Files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			script, err := fs.ReadFile(set.Files, path)
			fmt.Fprintf(hash, "%q %q %q\n", set.Name, path, script)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(hash.Sum(nil)), nil
}

func (sets migrator) Migrate(ctx context.Context, _ *sql.DB, template pgtestdb.Config) error {
	db, closeDB, err := open(template.URL())
	if err != nil {
		return err
	}
	defer closeDB()
	return db.Migrate(ctx, sets...)
}

// NoStandby leaves every read to the database itself.
func NoStandby(db *postgres.DB) *postgres.Standby {
	standby, _, _ := postgres.OpenStandby(postgres.StandbyConfig{}, postgres.Config{}, db) // Without a URL it cannot fail.
	return standby
}
