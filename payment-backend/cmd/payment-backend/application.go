package main

import (
	"log/slog"

	"lastcall/payment-backend/internal/adapters/httpapi"
	"lastcall/payment-backend/internal/adapters/mainclient"
	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/adapters/schedule"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/platform/health"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/redisconn"
	"lastcall/platform/telemetry"
	"lastcall/platform/web"
)

// application is what the subcommands use. Building it connects to nothing.
type application struct {
	Tracing   telemetry.Tracing
	Log       *slog.Logger
	DB        *postgres.DB
	Server    *web.Server
	API       *httpapi.API
	Monitor   *health.Monitor
	Bus       *messaging.Bus
	Schedule  *schedule.Schedule
	Workers   *schedule.RefundWorkers
	Operators *oplog.Log
	Capture   *payments.Capture
	Refunds   *refunds.Requests
	Restoring *payments.Recovery
	Merchants *pgstore.Merchants
	Banking   *pgstore.PayoutAccounts
	Partners  *portone.Partners
	Redis     *redisconn.Client
	PortOne   *portone.Client
	Main      *mainclient.Client
}

func (a *application) OperatorLog() *oplog.Log { return a.Operators }

func healthChecks(db *postgres.DB, redis *redisconn.Client, bus *messaging.Bus) []health.Check {
	return []health.Check{{Name: "postgres", Vital: true, Probe: db.Ping}, {Name: "redis", Probe: redis.Check}, bus.Check()}
}

func refundWakeups(queue *pgstore.RefundQueue) schedule.Wakeups {
	return queue.Woken()
}

func operatorDirectory(client *mainclient.Client) web.OperatorDirectory { return client.FindOperator }
