package main

import (
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"go.mongodb.org/mongo-driver/v2/bson"

	"lastcall/deploy/local/devstack"
)

// meteredDatabase restarts a service's server with pg_stat_statements, and returns a way to it whose own statements are not counted.
func (r *rig) meteredDatabase(service devstack.Service) *rig {
	server := r.Postgres(service)
	db := &rig{ctx: r.ctx, db: must(pgxpool.New(r.ctx, server.URL()+"&pg_stat_statements.track=none&maintenance_work_mem=512MB"))}
	for _, setting := range []string{"shared_preload_libraries = pg_stat_statements", "shared_buffers = '2GB'", "max_wal_size = '16GB'"} {
		db.exec("ALTER SYSTEM SET " + setting)
	}
	db.db.Reset()
	process := must(r.Processes(server.Name))
	process.Stop()
	check(process.Start(r.ctx))
	db.exec("CREATE EXTENSION pg_stat_statements")
	return db
}

// pagesDuring counts what both services read while work runs, but for the statements that m.background has.
func (m *grownMarket) pagesDuring(work func()) float64 {
	for _, db := range []*rig{m.main, m.payment} {
		db.exec("SELECT pg_stat_statements_reset()")
	}
	pages := -m.examinedInHistory()
	work()
	for _, db := range []*rig{m.main, m.payment} {
		pages += db.count("SELECT coalesce(sum(shared_blks_hit + shared_blks_read), 0)::bigint FROM pg_stat_statements WHERE queryid <> ALL ($1)", m.background)
	}
	return float64(pages + m.examinedInHistory())
}

// noteBackground learns the statements that run by themselves, such as the renewal of leases.
func (m *grownMarket) noteBackground() {
	m.pagesDuring(func() { time.Sleep(4 * time.Second) })
	for _, db := range []*rig{m.main, m.payment} {
		m.background = append(m.background, must(pgx.CollectRows(must(db.db.Query(m.ctx, "SELECT queryid FROM pg_stat_statements")), pgx.RowTo[int64]))...)
	}
}

func (m *grownMarket) examinedInHistory() int {
	status := must(m.history.Database().RunCommand(m.ctx, bson.D{{Key: "serverStatus", Value: 1}}).Raw())
	examined := status.Lookup("metrics", "queryExecutor").Document()
	return int(examined.Lookup("scanned").AsInt64() + examined.Lookup("scannedObjects").AsInt64())
}

// heaviestStatement names the statement that has read most since pagesDuring began.
func (r *rig) heaviestStatement(background []int64) (description string) {
	check(r.db.QueryRow(r.ctx, `
		SELECT coalesce((
			SELECT format('%s pages in %s calls: %s', shared_blks_hit + shared_blks_read, calls, left(regexp_replace(query, '\s+', ' ', 'g'), 80))
			FROM pg_stat_statements WHERE queryid <> ALL ($1) ORDER BY shared_blks_hit + shared_blks_read DESC LIMIT 1), 'none')`, background).Scan(&description))
	return description
}
