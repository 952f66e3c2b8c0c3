package main

import (
	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/collector"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/adapters/schedule"
	"lastcall/main-backend/internal/adapters/smtpmail"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/insightops"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/restoring"
	"lastcall/main-backend/internal/app/verification"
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
	Tracing      telemetry.Tracing
	DB           *postgres.DB
	Server       *web.Server
	API          *httpapi.API
	Pages        *pages.Site
	Monitor      *health.Monitor
	Bus          *messaging.Bus
	Collector    *collector.Collector
	Schedule     *schedule.Schedule
	Mirror       *redisstore.StockMirror
	Operators    *oplog.Log
	Auditing     *auditing.Service
	InsightOps   *insightops.Service
	Verification *verification.Service
	Refunds      *refunds.Service
	Unlinks      *pgstore.Unlinks
	Restoring    *restoring.Service
	Payments     *paymentclient.Client
	Redis        *redisconn.Client
	History      *mongostore.History
	Images       *s3store.Images
	Mailer       *smtpmail.Mailer
	Providers    *oauth.Providers
}

func (a *application) OperatorLog() *oplog.Log { return a.Operators }

func stockHandlers(mirror *redisstore.StockMirror) []aftercommit.StockHandler {
	return []aftercommit.StockHandler{mirror.Handle}
}

func offeredProviders(providers *oauth.Providers) httpapi.OfferedProviders {
	return providers.Offered()
}
