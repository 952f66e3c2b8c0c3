// Package postgres connects to a service's database, carries transactions in the context and migrates the schema.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

// readOnlyTransaction is what a former primary answers after a failover.
const readOnlyTransaction = "25006"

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
	limited     *bun.DB
	shareLimits shareLimits
	// pings has a connection of its own, so that a busy pool does not pass for an outage.
	pings  *sql.DB
	config *pgx.ConnConfig
}

// Open returns the pool and a function that closes it. It connects on first use.
func Open(cfg Config) (*DB, func(), error) {
	config, err := connectionConfig(cfg.URL)
	if err != nil {
		return nil, nil, err
	}
	pool := openPool(config, cfg.MaxConns)
	db := &DB{bun: bun.NewDB(pool, pgdialect.New(), bun.WithDiscardUnknownColumns()), shareLimits: newShareLimits(cfg), pings: openPool(config, 1), config: config}
	db.limited = db.bun.WithQueryHook(db.shareLimits)
	return db, func() { _, _ = pool.Close(), db.pings.Close() }, nil
}

func connectionConfig(url string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(url)
	if missing, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("DATABASE_URL names a file that cannot be read: %w", missing)
	}
	if err != nil {
		return nil, errors.New("DATABASE_URL is not a PostgreSQL connection string") // pgx's error quotes it.
	}
	// bun writes arguments into the SQL text, so only a Statement is worth preparing.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	config.ConnectTimeout = 5 * time.Second
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error { return conn.Exec(ctx, sessionSettings).Close() }
	keepsConnection := config.OnPgError
	config.OnPgError = func(conn *pgconn.PgConn, refusal *pgconn.PgError) bool {
		return refusal.Code != readOnlyTransaction && keepsConnection(conn, refusal)
	}
	isOtherServer := func(other *pgconn.FallbackConfig) bool { return other.Host != config.Host || other.Port != config.Port }
	if config.ValidateConnect == nil && slices.ContainsFunc(config.Fallbacks, isOtherServer) {
		config.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
	}
	return config, nil
}

func openPool(config *pgx.ConnConfig, size int) *sql.DB {
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(readTimesInUTC))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	pool.SetConnMaxLifetime(30 * time.Minute)
	return pool
}

func readTimesInUTC(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}})
	return nil
}

// Ping checks that the server answers.
func (db *DB) Ping(ctx context.Context) error {
	return db.pings.PingContext(ctx)
}

// Dedicated opens a connection outside the pool, for LISTEN and session locks. The caller closes it.
func (db *DB) Dedicated(ctx context.Context) (*pgx.Conn, error) {
	return pgx.ConnectConfig(ctx, db.config.Copy())
}
