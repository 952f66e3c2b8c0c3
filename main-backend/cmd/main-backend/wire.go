//go:build wireinject

package main

import (
	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/aftercommit"
	"lastcall/main-backend/internal/adapters/events"
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/paymentclient"
	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/schedule"
	"lastcall/main-backend/internal/adapters/tokens"
	"lastcall/main-backend/internal/app/apptest"
	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/browsing"
	"lastcall/main-backend/internal/app/deadlines"
	"lastcall/main-backend/internal/app/fulfilment"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/orderdesk"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/app/products"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/storedesk"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/clock"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/postgres"
	"lastcall/platform/service"
	"lastcall/platform/web"
)

var settings = wire.NewSet(
	wire.FieldsOf(new(config), "Service", "Messaging", "Keys", "Signer", "OAuth", "Cookies", "Redis", "MongoDB", "Payments", "Rules"),
	wire.Value(web.Title("Lastcall main-backend")),
	wire.Value(messaging.Group("main-backend")),
	orderRules, tokenLifetimes, keyLifetime, refundPatience, auditGrace,
)

var useCases = wire.NewSet(
	wire.Struct(new(apptest.Desk), "*"),
	wire.Struct(new(auditing.Service), "*"),
	wire.Struct(new(browsing.Service), "*"),
	wire.Struct(new(deadlines.Service), "*"),
	wire.Struct(new(fulfilment.Service), "*"),
	wire.Struct(new(idempotency.Keeper), "*"),
	wire.Struct(new(orderdesk.Desk), "*"),
	wire.Struct(new(ordering.Service), "*"),
	wire.Struct(new(payments.Service), "*"),
	wire.Struct(new(products.Service), "*"),
	wire.Struct(new(refunds.Service), "*"),
	wire.Struct(new(signin.Service), "*"),
	wire.Struct(new(storedesk.Desk), "*"),
	wire.Struct(new(stores.Service), "*"),
)

var outbound = wire.NewSet(
	service.Providers, keyring.New, redisstore.Open, mongostore.Open, stockHandlers,
	wire.Bind(new(ports.Transactor), new(*postgres.DB)),
	wire.Bind(new(ports.Clock), new(*clock.Clock)),
	wire.Struct(new(pgstore.Accounts), "*"), wire.Bind(new(ports.Accounts), new(*pgstore.Accounts)),
	wire.Struct(new(pgstore.Logins), "*"), wire.Bind(new(ports.Logins), new(*pgstore.Logins)),
	wire.Struct(new(pgstore.Stores), "*"), wire.Bind(new(ports.Stores), new(*pgstore.Stores)),
	wire.Struct(new(pgstore.Days), "*"), wire.Bind(new(ports.Days), new(*pgstore.Days)),
	wire.Struct(new(pgstore.Products), "*"), wire.Bind(new(ports.Products), new(*pgstore.Products)),
	wire.Struct(new(pgstore.Offers), "*"), wire.Bind(new(ports.Offers), new(*pgstore.Offers)),
	wire.Struct(new(pgstore.Orders), "*"), wire.Bind(new(ports.Orders), new(*pgstore.Orders)),
	wire.Struct(new(pgstore.DueOrders), "*"), wire.Bind(new(ports.DueOrders), new(*pgstore.DueOrders)),
	wire.Struct(new(pgstore.Ledger), "*"), wire.Bind(new(ports.Ledger), new(*pgstore.Ledger)),
	wire.Struct(new(pgstore.IdempotencyKeys), "*"), wire.Bind(new(ports.IdempotencyKeys), new(*pgstore.IdempotencyKeys)),
	wire.Struct(new(pgstore.AuditRecords), "*"), wire.Bind(new(ports.AuditRecords), new(*pgstore.AuditRecords)),
	wire.Struct(new(aftercommit.StockEvents), "*"), wire.Bind(new(ports.StockEvents), new(*aftercommit.StockEvents)),
	wire.Struct(new(aftercommit.Alerts), "*"), wire.Bind(new(ports.Alerts), new(*aftercommit.Alerts)),
	wire.Struct(new(events.Outbox), "*"), wire.Bind(new(ports.Outbox), new(*events.Outbox)),
	redisstore.NewStockMirror, wire.Bind(new(ports.StockGate), new(*redisstore.StockMirror)),
	oauth.New, wire.Bind(new(ports.IdentityProviders), new(*oauth.Providers)),
	tokens.NewSigner, wire.Bind(new(ports.AccessTokens), new(*tokens.Signer)),
	paymentclient.New, wire.Bind(new(ports.PaymentBackend), new(*paymentclient.Client)),
)

var inbound = wire.NewSet(
	wire.Struct(new(httpapi.API), "*"),
	wire.Struct(new(httpapi.Browsers), "*"),
	wire.Struct(new(schedule.Schedule), "*"),
	events.Routes,
	healthChecks,
)

func newApplication(config) (*application, func(), error) {
	panic(wire.Build(messaging.Providers, settings, useCases, outbound, inbound, wire.Struct(new(application), "*")))
}
