// Package postgres connects to a service's database, carries transactions in the context and migrates the schema.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

// A connection is dropped after either of these errors.
const (
	// readOnlyTransaction is what a former primary answers after a failover.
	readOnlyTransaction = "25006"
	// outdatedStatement is what a prepared statement gets once a migration has changed the type of one of its columns.
	outdatedStatement = "0A000"
)

// sessionSettings are set after connecting, because PgBouncer refuses them as start-up parameters.
// Starting parallel workers takes longer than any query of a request, and a frozen replica must not keep its row locks.
const sessionSettings = `SET timezone = 'UTC'; SET plan_cache_mode = force_generic_plan;
	SET max_parallel_workers_per_gather = 0; SET idle_in_transaction_session_timeout = '10s'`

// Config says where the database is.
type Config struct {
	URL             string        `env:"DATABASE_URL,notEmpty"`
	MaxConns        int           `env:"DATABASE_MAX_CONNS" envDefault:"20"`
	BrowsingTimeout time.Duration `env:"DATABASE_BROWSING_TIMEOUT" envDefault:"3s"`
	ReportsTimeout  time.Duration `env:"DATABASE_REPORTS_TIMEOUT" envDefault:"10s"`
}

// DB is a pool of connections.
type DB struct {
	bun *bun.DB
	// limited is the same pool, for statements that wait for a place in their Share.
	limited *bun.DB
	// inTx is the same pool again, for the connections of transactions.
	inTx        *bun.DB
	shareLimits shareLimits
	// pings has a connection of its own, so that a busy pool does not pass for an outage.
	pings   *sql.DB
	config  *pgx.ConnConfig
	commits atomic.Int64
}

// Open returns the pool and a function that closes it. It connects on first use.
func Open(cfg Config) (*DB, func(), error) {
	config, err := connectionConfig("DATABASE_URL", cfg.URL)
	if err != nil {
		return nil, nil, err
	}
	isOtherServer := func(other *pgconn.FallbackConfig) bool { return other.Host != config.Host || other.Port != config.Port }
	if config.ValidateConnect == nil && slices.ContainsFunc(config.Fallbacks, isOtherServer) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	db, closePools := open(config, cfg)
	return db, closePools, nil
}

func open(config *pgx.ConnConfig, cfg Config) (*DB, func()) {
	demoted := watchConnections(config)
	pool := openPool(config, cfg.MaxConns, demoted)
	db := &DB{bun: bun.NewDB(pool, pgdialect.New(), bun.WithDiscardUnknownColumns()), shareLimits: newShareLimits(cfg), pings: openPool(config, 1, demoted), config: config}
	db.limited, db.inTx = db.bun.WithQueryHook(db.shareLimits), db.bun.WithQueryHook(sendFirst{})
	return db, func() { _, _ = pool.Close(), db.pings.Close() }
}

func connectionConfig(setting, url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s names a file that cannot be read: %w", setting, missing)
	}
	if err != nil {
		return nil, errors.New(setting + " is not a PostgreSQL connection string") // pgx's error quotes it.
	}
	// bun writes arguments into the SQL text, so only a Statement is worth preparing.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	config.StatementCacheCapacity, config.DescriptionCacheCapacity = 0, 0
	config.ConnectTimeout = 5 * time.Second
	return config, nil
}

// watchConnections sets each new connection up, and drops those that an error has made useless.
func watchConnections(config *pgx.ConnConfig) *demotions {
	demoted := new(demotions)
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		demoted.noteOpened(conn)
		return conn.Exec(ctx, sessionSettings).Close()
	}
	keepsConnection := config.OnPgError
	config.OnPgError = func(conn *pgconn.PgConn, refusal *pgconn.PgError) bool {
		if refusal.Code == readOnlyTransaction {
			demoted.noteFoundBy(conn)
		}
		return refusal.Code != readOnlyTransaction && refusal.Code != outdatedStatement && keepsConnection(conn, refusal)
	}
	return demoted
}

func openPool(config *pgx.ConnConfig, size int, demoted *demotions) *sql.DB {
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(readTimesInUTC), stdlib.OptionShouldPing(hasBeenIdle), stdlib.OptionResetSession(demoted.checkReuse))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxLifetime(30 * time.Minute)
	return pool
}

// hasBeenIdle waits longer than pgx would, or each pass of a job would start with a ping.
func hasBeenIdle(_ context.Context, conn stdlib.ShouldPingParams) bool {
	return conn.IdleDuration > 1500*time.Millisecond
}

func readTimesInUTC(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}})
	return nil
}

// Commits counts the transactions of InTx that have committed.
func (db *DB) Commits() int64 { return db.commits.Load() }

// Ping checks that the server answers.
func (db *DB) Ping(ctx context.Context) error {
	return db.pings.PingContext(ctx)
}

// Dedicated opens a connection outside the pool, for LISTEN and session locks. The caller closes it.
func (db *DB) Dedicated(ctx context.Context) (*pgx.Conn, error) {
	return pgx.ConnectConfig(ctx, db.config.Copy())
}
