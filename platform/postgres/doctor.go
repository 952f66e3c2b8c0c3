package postgres

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"path"

	"github.com/jackc/pgx/v5"

	"lastcall/platform/doctor"
)

const oldestServer = 150000

// Examine checks the server, the way to it and the schema.
func (db *DB) Examine(ctx context.Context, sets ...Migrations) error {
	var server struct {
		Version           int
		Encoding          string
		ReadOnly, Durable bool
	}
	err := db.Conn(ctx).NewRaw(`SELECT current_setting('server_version_num')::int AS version, current_setting('server_encoding') AS encoding,
		current_setting('transaction_read_only')::boolean AS read_only,
		current_setting('fsync')::boolean AND current_setting('synchronous_commit') <> 'off' AS durable`).Scan(ctx, &server)
	if err != nil {
		return doctor.Blame("DATABASE_URL", err)
	}
	address, _ := netip.ParseAddr(db.config.Host)
	local := address.IsLoopback() || db.config.Host == "localhost" || path.IsAbs(db.config.Host)
	findings := []error{
		doctor.FailIf(server.Version < oldestServer, "upgrade to PostgreSQL 15 or later"),
		doctor.FailIf(server.Encoding != "UTF8", "the database is in %s: create it in UTF8", server.Encoding),
		doctor.FailIf(server.ReadOnly, "DATABASE_URL leads to a server that only reads: name the primary"),
		doctor.WarnIf(!server.Durable, "turn fsync and synchronous_commit on, or a crash loses payments that were answered"),
		doctor.WarnIf(!local && (db.config.TLSConfig == nil || db.config.TLSConfig.InsecureSkipVerify), "add sslmode=verify-full to DATABASE_URL"),
		db.examineSessions(ctx),
	}
	for _, set := range sets {
		findings = append(findings, db.examineSchema(ctx, set))
	}
	return errors.Join(findings...)
}

// examineSessions notices a transaction pooler: there a connection changes its server process, or shares it with another.
// Other clients can hide that for a few statements, so it asks many times.
func (db *DB) examineSessions(ctx context.Context) error {
	const questions = 150
	var sessions [2]*pgx.Conn
	for i := range sessions {
		session, err := db.Dedicated(ctx)
		if err != nil {
			return doctor.Blame("DATABASE_URL", err)
		}
		defer session.Close(ctx)
		sessions[i] = session
	}
	var processes [2]int
	for i := range questions {
		// Even turns would stay in step with a pooler that hands out two processes in rotation.
		asker, process := i%3%2, 0
		if err := sessions[asker].QueryRow(ctx, "SELECT pg_backend_pid()").Scan(&process); err != nil {
			return doctor.Blame("DATABASE_URL", err)
		}
		if process == processes[1-asker] || process != cmp.Or(processes[asker], process) {
			return errors.New("a connection has no session of its own: set the pooler's pool_mode to session")
		}
		processes[asker] = process
	}
	return nil
}

func (db *DB) examineSchema(ctx context.Context, set Migrations) error {
	steps, err := set.steps()
	applied, missing := db.Conn(ctx).NewSelect().Table(set.table()).Where("version_id > 0").Count(ctx)
	return errors.Join(err, doctor.FailIf(missing != nil || int(applied) < len(steps), "run migrate: the %s schema is behind this release", set.Name))
}
