package main

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/bulkhttp"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/adapters/httpapi/financehttp"
	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/adapters/httpapi/insightshttp"
	"lastcall/main-backend/internal/adapters/httpapi/integrationhttp"
	"lastcall/main-backend/internal/adapters/httpapi/notificationhttp"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/adapters/httpapi/privacyhttp"
	"lastcall/main-backend/internal/adapters/httpapi/staffhttp"
	"lastcall/main-backend/internal/adapters/httpapi/supporthttp"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pgstore/privacypg"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/adapters/smtpmail"
	"lastcall/main-backend/internal/adapters/ticks/collector"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/bulk"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/app/notification"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/privacy"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/app/support"
	"lastcall/platform/breaker"
	"lastcall/platform/clock"
	"lastcall/platform/health"
	"lastcall/platform/jobs"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/redisconn"
	"lastcall/platform/telemetry"
	"lastcall/platform/web"
)

const pruneEvery = 10 * time.Minute

// application is what the subcommands use. Building it connects to nothing.
type application struct {
	Identity     *identity.App
	Catalog      *catalog.App
	Bulk         *bulk.App
	Staff        *staff.App
	Ordering     *ordering.App
	Support      *support.App
	Notification *notification.App
	Finance      *finance.App
	Insights     *insights.App
	Integration  *integration.App
	Privacy      *privacy.App
	Ticks        *insights.Ticks
	Idempotency  *app.Idempotency

	Server    *web.Server
	API       *httpapi.API
	Pages     *pages.Site
	Bus       *messaging.Bus
	Scheduler *jobs.Scheduler
	Pace      jobs.Config
	Monitor   *health.Monitor
	Breakers  *breaker.Registry
	Tracing   telemetry.Tracing
	Log       *slog.Logger
	Clock     *clock.Clock

	DB        *postgres.DB
	Standby   *postgres.Standby
	Operators *oplog.Log
	Unlinks   *identitypg.Unlinks
	Blocks    *identitypg.Blocks
	Secrets   *integrationpg.Secrets
	Records   *privacypg.SealedRecords
	Devices   *notificationpg.Devices
	Redis     *redisconn.Client
	Mirror    *redisstore.StockMirror
	Collector *collector.Collector
	Archive   *mongostore.Archive
	Images    *s3store.Images
	Mailer    *smtpmail.Mailer
	Providers *oauth.Providers
	Payments  *paymentclient.Client
}

func (a *application) OperatorLog() *oplog.Log { return a.Operators }

// runJobs runs the scheduled work until ctx ends.
func (a *application) runJobs(ctx context.Context) error {
	shared := []jobs.Job{
		a.Breakers.ProbeJob(), a.Redis.CheckJob(), a.Bus.PruneJob(),
		{Name: "check the standby", Punctual: true, Pass: a.Standby.Check},
		{Name: "prune idempotency keys", Every: pruneEvery, Pass: a.Idempotency.Prune},
	}
	a.Scheduler.Run(ctx, slices.Concat(
		shared, identityJobs(a.Identity), catalogJobs(a.Catalog), staffJobs(a.Staff), bulkJobs(a.Bulk), orderingJobs(a.Ordering), notificationJobs(a.Notification),
		supportJobs(a.Support), financeJobs(a.Finance), insightsJobs(a.Insights, a.Ticks, a.Pace), privacyJobs(a.Privacy),
		integrationJobs(a.Integration),
	)...)
	return nil
}

// allRoutes has the order of the API document's headings.
func allRoutes(
	accounts *identityhttp.Routes, stores *cataloghttp.Routes, orders *orderinghttp.Routes, notices *notificationhttp.Routes,
	complaints *supporthttp.Routes, reports *financehttp.Routes, charts *insightshttp.Routes, leaving *privacyhttp.Routes,
	members *staffhttp.Routes, tills *integrationhttp.Routes, files *bulkhttp.Routes,
) []httpapi.Routes {
	return []httpapi.Routes{accounts, stores, members, files, tills, orders, complaints, notices, reports, charts, leaving}
}
