// Package postgres connects to a service's database, carries transactions in the context and migrates the schema.
package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

// Config says where the database is.
type Config struct {
	URL      string `env:"DATABASE_URL,notEmpty"`
	MaxConns int    `env:"DATABASE_MAX_CONNS" envDefault:"20"`
}

// DB is a pool of connections.
type DB struct {
	bun    *bun.DB
	config *pgx.ConnConfig
}

// Open returns the pool and a function that closes it. It connects on first use.
func Open(cfg Config) (*DB, func(), error) {
	config, err := pgx.ParseConfig(cfg.URL)
	if err != nil {
		return nil, nil, errors.New("DATABASE_URL is not a PostgreSQL connection string") // pgx's error quotes it.
	}
	// bun writes arguments into the SQL text, so only a Statement is worth preparing.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	config.RuntimeParams["plan_cache_mode"] = "force_generic_plan"
	// Starting parallel workers takes longer than any query of a request.
	config.RuntimeParams["max_parallel_workers_per_gather"] = "0"
	config.ConnectTimeout = 5 * time.Second
	config.RuntimeParams["timezone"] = "UTC"
	// A frozen replica must not keep its row locks.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "10s"

	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(readTimesInUTC))
	pool.SetMaxOpenConns(cfg.MaxConns)
	pool.SetMaxIdleConns(cfg.MaxConns)
	pool.SetConnMaxLifetime(30 * time.Minute)

	db := &DB{bun: bun.NewDB(pool, pgdialect.New(), bun.WithDiscardUnknownColumns()), config: config}
	return db, func() { _ = pool.Close() }, nil
}

func readTimesInUTC(_ context.Context, conn *pgx.Conn) error {
	conn.TypeMap().RegisterType(&pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}})
	return nil
}

// Ping checks that the server answers.
func (db *DB) Ping(ctx context.Context) error {
	return db.bun.PingContext(ctx)
}

// Dedicated opens a connection outside the pool, for LISTEN and session locks. The caller closes it.
func (db *DB) Dedicated(ctx context.Context) (*pgx.Conn, error) {
	return pgx.ConnectConfig(ctx, db.config.Copy())
}
