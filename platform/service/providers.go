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
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

// Providers builds the shared parts from a Config.
var Providers = wire.NewSet(
	wire.FieldsOf(new(Config), "Database", "HTTP", "Peer", "Tokens", "Breakers", "Jobs", "Clock"),
	NewLogger,
	postgres.Open,
	clock.New,
	breaker.NewRegistry,
	jobs.NewScheduler,
	accesstoken.NewVerifier,
	health.NewMonitor,
	web.NewServer,
)

// NewLogger writes JSON lines to standard error, which leaves standard output to subcommands.
func NewLogger(cfg Config) *slog.Logger {
	return slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.LogLevel}))
}
