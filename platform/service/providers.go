package service

import (
	"log/slog"
	"os"

	"github.com/google/wire"

	"lastcall/platform/accesstoken"
	"lastcall/platform/breaker"
	"lastcall/platform/clock"
	"lastcall/platform/health"
	"lastcall/platform/jobs"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/ratelimit"
	"lastcall/platform/redisconn"
	"lastcall/platform/telemetry"
)

// Providers builds the shared parts from a Config.
var Providers = wire.NewSet(
	wire.FieldsOf(new(Config), "Database", "HTTP", "Peer", "Tokens", "Breakers", "Jobs", "Clock", "Redis", "Limits", "Tracing"),
	NewLogger,
	telemetry.StartTracing,
	postgres.Open,
	clock.New,
	breaker.NewRegistry,
	jobs.NewScheduler, wire.Bind(new(jobs.Activity), new(*postgres.DB)),
	accesstoken.NewVerifier,
	health.NewMonitor,
	redisconn.Open,
	ratelimit.New,
	oplog.New,
	NewServer,
)

// NewLogger writes JSON lines to standard error, which leaves standard output to subcommands.
func NewLogger(cfg Config) *slog.Logger {
	return telemetry.NewLogger(os.Stderr, cfg.LogLevel)
}
