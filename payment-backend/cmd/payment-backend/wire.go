//go:build wireinject

package main

import (
	"github.com/google/wire"

	"lastcall/payment-backend/internal/adapters/events"
	"lastcall/payment-backend/internal/adapters/httpapi"
	"lastcall/payment-backend/internal/adapters/mainclient"
	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/payment-backend/internal/adapters/portone"
	"lastcall/payment-backend/internal/adapters/schedule"
	"lastcall/payment-backend/internal/app/merchants"
	"lastcall/payment-backend/internal/app/payments"
	"lastcall/payment-backend/internal/app/payouts"
	"lastcall/payment-backend/internal/app/privacy"
	"lastcall/payment-backend/internal/app/refunds"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/clock"
	"lastcall/platform/keyring"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
	"lastcall/platform/service"
	"lastcall/platform/telemetry"
)

var settings = wire.NewSet(
	wire.FieldsOf(new(config), "Service", "Messaging", "Keys", "Main", "PortOne", "Waits", "RefundWorkers"),
	wire.Value(title),
	wire.Value(telemetry.Service("payment-backend")),
	wire.Value(messaging.Group("payment-backend")),
	redirectOrigins, captureConfig, senderConfig, reconciliationConfig, secretRetention, testMode,
)

var useCases = wire.NewSet(
	wire.Struct(new(payments.Books), "*"),
	wire.Struct(new(payments.Capture), "*"),
	wire.Struct(new(payments.Checkout), "*"),
	wire.Struct(new(merchants.Lookup), "*"),
	wire.Struct(new(refunds.Notes), "*"),
	wire.Struct(new(privacy.Export), "*"),
	wire.Struct(new(payments.Updater), "*"),
	wire.Struct(new(merchants.PaymentInfo), "*"),
	wire.Struct(new(payments.Reconciliation), "*"),
	wire.Struct(new(refunds.Requests), "*"), wire.Bind(new(ports.SecretSubscriber), new(*refunds.Requests)),
	wire.Struct(new(payments.Recovery), "*"),
	wire.Struct(new(payouts.Accounts), "*"),
	wire.Struct(new(payouts.Recovery), "*"), wire.Bind(new(ports.PayoutRecovery), new(*payouts.Recovery)),
	wire.Struct(new(payouts.Registrar), "*"),
	wire.Struct(new(payouts.Transfers), "*"),
	wire.Struct(new(refunds.Sender), "*"), wire.Bind(new(schedule.Sender), new(*refunds.Sender)),
)

var outbound = wire.NewSet(
	service.Providers, messaging.Providers, keyring.New,
	wire.Bind(new(ports.Transactor), new(*postgres.DB)),
	wire.Bind(new(ports.Clock), new(*clock.Clock)),
	wire.Struct(new(pgstore.Payments), "*"), wire.Bind(new(ports.Payments), new(*pgstore.Payments)),
	wire.Struct(new(pgstore.Books), "*"), wire.Bind(new(ports.Books), new(*pgstore.Books)),
	wire.Struct(new(pgstore.DuePayments), "*"), wire.Bind(new(ports.DuePayments), new(*pgstore.DuePayments)),
	wire.Struct(new(pgstore.SecretChanges), "*"), wire.Bind(new(ports.SecretChanges), new(*pgstore.SecretChanges)),
	wire.Struct(new(pgstore.Merchants), "*"), wire.Bind(new(ports.Merchants), new(*pgstore.Merchants)),
	wire.Bind(new(ports.OperatorLog), new(*oplog.Log)),
	wire.Struct(new(pgstore.PersonalData), "*"), wire.Bind(new(ports.PersonalData), new(*pgstore.PersonalData)),
	wire.Struct(new(pgstore.Notes), "*"), wire.Bind(new(ports.Notes), new(*pgstore.Notes)),
	wire.Struct(new(pgstore.Withdrawals), "*"), wire.Bind(new(ports.Withdrawals), new(*pgstore.Withdrawals)),
	wire.Struct(new(pgstore.Reconciliations), "*"), wire.Bind(new(ports.Reconciliations), new(*pgstore.Reconciliations)),
	wire.Struct(new(events.Outbox), "*"), wire.Bind(new(ports.Outbox), new(*events.Outbox)),
	wire.Struct(new(portone.Webhooks)), wire.Bind(new(ports.Webhooks), new(portone.Webhooks)),
	pgstore.NewRefundQueue, wire.Bind(new(ports.RefundQueue), new(*pgstore.RefundQueue)),
	portone.New, wire.Bind(new(ports.Gateway), new(*portone.Client)),
	portone.NewPartners, wire.Bind(new(ports.Partners), new(*portone.Partners)),
	wire.Struct(new(pgstore.PayoutAccounts), "*"), wire.Bind(new(ports.PayoutAccounts), new(*pgstore.PayoutAccounts)),
	mainclient.New, wire.Bind(new(ports.Orders), new(*mainclient.Client)), wire.Bind(new(ports.Sellers), new(*mainclient.Client)),
	wire.Bind(new(ports.Payees), new(*mainclient.Client)),
	wire.Bind(new(httpapi.Auditor), new(*mainclient.Client)), wire.Bind(new(ports.OrderRecords), new(*mainclient.Client)),
)

var inbound = wire.NewSet(
	wire.Struct(new(httpapi.API), "*"), operatorDirectory,
	wire.Struct(new(schedule.Schedule), "*"),
	wire.Struct(new(schedule.RefundWorkers), "*"), refundWakeups,
	events.Routes,
	healthChecks,
)

func newApplication(config) (*application, func(), error) {
	panic(wire.Build(settings, useCases, outbound, inbound, wire.Struct(new(application), "*")))
}
