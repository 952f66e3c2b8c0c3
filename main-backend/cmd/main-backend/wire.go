//go:build wireinject

package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/collector"
	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/pictures"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/adapters/schedule"
	"lastcall/main-backend/internal/adapters/smtpmail"
	"lastcall/main-backend/internal/adapters/tokens"
	"lastcall/main-backend/internal/app/accounts"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/browsing"
	"lastcall/main-backend/internal/app/charts"
	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/erasure"
	"lastcall/main-backend/internal/app/followers"
	"lastcall/main-backend/internal/app/fulfilment"
	"lastcall/main-backend/internal/app/gallery"
	"lastcall/main-backend/internal/app/history"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/inbox"
	"lastcall/main-backend/internal/app/insightops"
	"lastcall/main-backend/internal/app/mailing"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/app/products"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/reports"
	"lastcall/main-backend/internal/app/restoring"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stockkeeper"
	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/app/tickconsumer"
	"lastcall/main-backend/internal/app/verification"
	"lastcall/main-backend/internal/app/withdrawal"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/clock"
	"lastcall/platform/health"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/ratelimit"
	"lastcall/platform/service"
	"lastcall/platform/telemetry"
)

var settings = wire.NewSet(
	wire.FieldsOf(new(config), "Service", "Messaging", "Keys", "Signer", "OAuth", "Cookies", "S3", "SMTP", "MongoDB", "Payments",
		"Pages", "Collector", "Insights", "Rules"),
	wire.Value(title),
	wire.Value(telemetry.Service("main-backend")),
	wire.Value(messaging.Group("main-backend")),
	orderRules, tokenLifetimes, keyLifetime, refundPatience, auditGrace, auditInterval, maxFeeds,
	archiveDelay, withdrawalGrace, noticeRetention, quietPeriod, mailBackoff, unlinkBackoff, consumerPace, verifyDelay,
)

var useCases = wire.NewSet(
	wire.Struct(new(accounts.Service), "*"),
	wire.Struct(new(auditing.Service), "*"),
	wire.Struct(new(auditing.Daily), "*"),
	wire.Struct(new(browsing.Service), "*"),
	wire.Struct(new(charts.Service), "*"),
	wire.Struct(new(deadlines.Service), "*"),
	wire.Struct(new(erasure.Service), "*"),
	wire.Struct(new(followers.Service), "*"),
	wire.Struct(new(fulfilment.Service), "*"),
	wire.Struct(new(gallery.Service), "*"),
	wire.Struct(new(history.Service), "*"),
	wire.Struct(new(idempotency.Keeper), "*"),
	wire.Struct(new(inbox.Service), "*"),
	wire.Struct(new(insightops.Service), "*"),
	wire.Struct(new(mailing.Service), "*"),
	wire.Struct(new(orderdesk.Desk), "*"),
	wire.Struct(new(ordering.Service), "*"),
	wire.Struct(new(payments.Service), "*"),
	wire.Struct(new(products.Service), "*"),
	wire.Struct(new(refunds.Service), "*"),
	wire.Struct(new(reports.Service), "*"),
	wire.Struct(new(restoring.Service), "*"),
	wire.Struct(new(signin.Service), "*"),
	wire.Struct(new(stockkeeper.Keeper), "*"),
	wire.Struct(new(storedesk.Desk), "*"),
	wire.Struct(new(stores.Service), "*"),
	wire.Struct(new(support.Service), "*"),
	wire.Struct(new(tickconsumer.Service), "*"),
	wire.Struct(new(verification.Service), "*"),
	wire.Struct(new(withdrawal.Service), "*"),
	inbox.NewLive, charts.NewLive,
)

var tables = wire.NewSet(
	wire.Struct(new(pgstore.Accounts), "*"), wire.Bind(new(ports.Accounts), new(*pgstore.Accounts)),
	wire.Struct(new(pgstore.Aggregates), "*"), wire.Bind(new(ports.Aggregates), new(*pgstore.Aggregates)),
	wire.Struct(new(pgstore.Archivable), "*"), wire.Bind(new(ports.Archivable), new(*pgstore.Archivable)),
	wire.Struct(new(pgstore.AuditRecords), "*"), wire.Bind(new(ports.AuditRecords), new(*pgstore.AuditRecords)),
	wire.Struct(new(pgstore.AuditRuns), "*"), wire.Bind(new(ports.AuditRuns), new(*pgstore.AuditRuns)),
	wire.Struct(new(pgstore.Charts), "*"), wire.Bind(new(ports.Charts), new(*pgstore.Charts)),
	wire.Struct(new(pgstore.Checkpoints), "*"), wire.Bind(new(ports.Checkpoints), new(*pgstore.Checkpoints)),
	wire.Struct(new(pgstore.Days), "*"), wire.Bind(new(ports.Days), new(*pgstore.Days)),
	wire.Struct(new(pgstore.DueOrders), "*"), wire.Bind(new(ports.DueOrders), new(*pgstore.DueOrders)),
	wire.Struct(new(pgstore.Eraser), "*"), wire.Bind(new(ports.Eraser), new(*pgstore.Eraser)),
	wire.Struct(new(pgstore.Favourites), "*"), wire.Bind(new(ports.Favourites), new(*pgstore.Favourites)),
	wire.Struct(new(pgstore.IdempotencyKeys), "*"), wire.Bind(new(ports.IdempotencyKeys), new(*pgstore.IdempotencyKeys)),
	wire.Struct(new(pgstore.ImageRemovals), "*"), wire.Bind(new(ports.ImageRemovals), new(*pgstore.ImageRemovals)),
	wire.Struct(new(pgstore.Inbox), "*"), wire.Bind(new(ports.Inbox), new(*pgstore.Inbox)),
	wire.Struct(new(pgstore.Installation), "DB"), wire.Bind(new(ports.Installation), new(*pgstore.Installation)),
	wire.Struct(new(pgstore.Ledger), "*"), wire.Bind(new(ports.Ledger), new(*pgstore.Ledger)),
	wire.Struct(new(pgstore.Logins), "*"), wire.Bind(new(ports.Logins), new(*pgstore.Logins)),
	wire.Struct(new(pgstore.Mails), "*"), wire.Bind(new(ports.Mails), new(*pgstore.Mails)),
	wire.Struct(new(pgstore.Notices), "*"), wire.Bind(new(ports.Notices), new(*pgstore.Notices)),
	wire.Struct(new(pgstore.OfferAlerts), "*"), wire.Bind(new(ports.OfferAlerts), new(*pgstore.OfferAlerts)),
	wire.Struct(new(pgstore.Offers), "*"), wire.Bind(new(ports.Offers), new(*pgstore.Offers)),
	wire.Struct(new(pgstore.Orders), "*"), wire.Bind(new(ports.Orders), new(*pgstore.Orders)),
	wire.Struct(new(pgstore.Products), "*"), wire.Bind(new(ports.Products), new(*pgstore.Products)),
	wire.Struct(new(pgstore.Profiles), "*"), wire.Bind(new(ports.Profiles), new(*pgstore.Profiles)),
	wire.Struct(new(pgstore.UntalliedOrders), "*"), wire.Bind(new(ports.UntalliedOrders), new(*pgstore.UntalliedOrders)),
	wire.Struct(new(pgstore.Reports), "*"), wire.Bind(new(ports.Reports), new(*pgstore.Reports)),
	wire.Struct(new(pgstore.Storefronts), "*"), wire.Bind(new(ports.Storefronts), new(*pgstore.Storefronts)),
	wire.Struct(new(pgstore.Stores), "*"), wire.Bind(new(ports.Stores), new(*pgstore.Stores)),
	wire.Struct(new(pgstore.TickFailures), "*"), wire.Bind(new(ports.TickFailures), new(*pgstore.TickFailures)),
	wire.Struct(new(pgstore.Unlinks), "*"), wire.Bind(new(ports.Unlinks), new(*pgstore.Unlinks)),
	wire.Struct(new(pgstore.Verifier), "*"), wire.Bind(new(ports.Verifier), new(*pgstore.Verifier)),
)

var outbound = wire.NewSet(
	tables, service.Providers, messaging.NewOutbox, keyring.New, mongostore.Open, stockHandlers,
	wire.Bind(new(ports.Transactor), new(*postgres.DB)),
	wire.Bind(new(ports.OperatorLog), new(*oplog.Log)),
	wire.Bind(new(ports.Clock), new(*clock.Clock)),
	wire.Struct(new(aftercommit.OperatorAlerts), "*"), wire.Bind(new(ports.OperatorAlerts), new(*aftercommit.OperatorAlerts)),
	wire.Struct(new(aftercommit.StockEvents), "*"), wire.Bind(new(ports.StockEvents), new(*aftercommit.StockEvents)),
	wire.Struct(new(aftercommit.Ticks), "*"), wire.Bind(new(ports.TickCollector), new(*aftercommit.Ticks)),
	collector.New, wire.Bind(new(ports.CollectorLosses), new(*collector.Collector)),
	wire.Struct(new(events.Outbox), "*"), wire.Bind(new(ports.Outbox), new(*events.Outbox)),
	mongostore.NewHistory, wire.Bind(new(ports.History), new(*mongostore.History)),
	oauth.New, wire.Bind(new(ports.IdentityProviders), new(*oauth.Providers)), wire.Bind(new(httpapi.Disconnections), new(*oauth.Providers)),
	paymentclient.New, wire.Bind(new(ports.PaymentBackend), new(*paymentclient.Client)), wire.Bind(new(ports.Books), new(*paymentclient.Client)),
	pictures.NewRenderer, wire.Bind(new(ports.ImageRenderer), new(*pictures.Renderer)),
	wire.Bind(new(ports.Throttle), new(*ratelimit.Limiter)),
	wire.Struct(new(redisstore.RecentSearches), "*"), wire.Bind(new(ports.RecentSearches), new(*redisstore.RecentSearches)),
	redisstore.NewStockMirror, wire.Bind(new(ports.StockGate), new(*redisstore.StockMirror)),
	redisstore.NewTickStreams, wire.Bind(new(ports.TickStreams), new(*redisstore.TickStreams)),
	wire.Bind(new(collector.Sink), new(*redisstore.TickStreams)),
	s3store.New, wire.Bind(new(ports.ImageFiles), new(*s3store.Images)),
	smtpmail.New, wire.Bind(new(ports.Mailer), new(*smtpmail.Mailer)),
	tokens.NewSigner, wire.Bind(new(ports.AccessTokens), new(*tokens.Signer)),
)

var inbound = wire.NewSet(
	wire.Struct(new(httpapi.API), "*"),
	wire.Struct(new(httpapi.Browsers), "*"), offeredProviders,
	wire.Struct(new(pages.Site), "*"),
	wire.Struct(new(schedule.Schedule), "*"),
	events.Routes, messaging.NewBus,
	healthChecks, wire.Struct(new(allConsumers), "*"), wire.Bind(new(health.Messaging), new(allConsumers)),
)

func newApplication(config) (*application, func(), error) {
	panic(wire.Build(settings, useCases, outbound, inbound, wire.Struct(new(application), "*")))
}
