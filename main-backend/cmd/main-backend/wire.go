//go:build wireinject

package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/main-backend/internal/ports/privacyports"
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

// sharedSet has what belongs to no single context. Each context's set is in the file with its name.
var sharedSet = wire.NewSet(
	wire.FieldsOf(new(config), "Service", "Messaging", "Keys", "Pages", "Payments",
		"Identity", "Catalog", "Ordering", "Notification", "Finance", "Insights", "Integration", "Privacy"),
	wire.Value(title),
	wire.Value(telemetry.Service("main-backend")),
	wire.Value(messaging.Group("main-backend")),

	service.Providers, messaging.NewOutbox, messaging.NewBus, keyring.New,
	wire.Bind(new(ports.Transactor), new(*postgres.DB)),
	wire.Bind(new(ports.Clock), new(*clock.Clock)),
	wire.Bind(new(ports.Throttle), new(*ratelimit.Limiter)),
	wire.Struct(new(app.Idempotency), "*"), keyLifetime,
	wire.Struct(new(pgstore.IdempotencyKeys), "*"), wire.Bind(new(ports.IdempotencyKeys), new(*pgstore.IdempotencyKeys)),
	wire.Struct(new(pages.Site), "*"),
	wire.Struct(new(httpapi.API), "*"), allRoutes,
	healthChecks, wire.Struct(new(allConsumers), "*"), wire.Bind(new(health.Messaging), new(allConsumers)),

	// These adapters serve several contexts.
	paymentclient.New,
	wire.Bind(new(catalogports.PaymentInfo), new(*paymentclient.Client)),
	wire.Bind(new(orderingports.PaymentBackend), new(*paymentclient.Client)),
	wire.Bind(new(financeports.Books), new(*paymentclient.Client)),
	wire.Bind(new(financeports.Transfers), new(*paymentclient.Client)),
	wire.Bind(new(privacyports.PaymentBackend), new(*paymentclient.Client)),
	wire.Struct(new(aftercommit.OperatorAlerts), "*"),
	wire.Bind(new(orderingports.OperatorAlerts), new(*aftercommit.OperatorAlerts)),
	wire.Bind(new(financeports.OperatorAlerts), new(*aftercommit.OperatorAlerts)),
	wire.Bind(new(insightsports.OperatorAlerts), new(*aftercommit.OperatorAlerts)),
	wire.Struct(new(events.Outbox), "*"),
	wire.Bind(new(orderingports.Outbox), new(*events.Outbox)),
	wire.Bind(new(privacyports.Outbox), new(*events.Outbox)),
	wire.Bind(new(privacyports.OperatorLog), new(*oplog.Log)),
	wire.Bind(new(identityports.ContactLog), new(*oplog.Log)),
)

func newApplication(config) (*application, func(), error) {
	panic(wire.Build(
		sharedSet, identitySet, catalogSet, staffSet, orderingSet, supportSet, notificationSet, financeSet, insightsSet, privacySet,
		integrationSet, bulkSet,
		wire.Struct(new(application), "*"),
	))
}
