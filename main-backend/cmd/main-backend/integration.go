package main

import (
	"net/netip"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/integrationhttp"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/webhooks"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports/financeports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/doctor"
	"lastcall/platform/jobs"
)

type integrationConfig struct {
	StandIn netip.AddrPort `env:"WEBHOOK_STAND_IN_ADDR"`
}

func (c integrationConfig) advice() error {
	return doctor.WarnIf(c.StandIn.IsValid(), "unset WEBHOOK_STAND_IN_ADDR: any seller can have requests sent to that address")
}

var integrationSet = wire.NewSet(
	webhookDestinations,

	wire.Struct(new(integration.App), "*"),
	wire.Struct(new(integration.Courier), "*"),
	wire.Struct(new(integration.Deliveries), "*"),
	wire.Struct(new(integration.Endpoints), "*"),
	wire.Struct(new(integration.Feed), "*"),
	wire.Struct(new(integration.Recorder), "*"), wire.Bind(new(financeports.Subscriber), new(*integration.Recorder)),
	wire.Struct(new(integration.Updater), "*"),
	wire.Struct(new(integrationhttp.Routes), "*"),
	integration.NewDispatcher,

	wire.Struct(new(integrationpg.Deliveries), "*"), wire.Bind(new(integrationports.Deliveries), new(*integrationpg.Deliveries)),
	wire.Struct(new(integrationpg.Endpoints), "*"), wire.Bind(new(integrationports.Endpoints), new(*integrationpg.Endpoints)),
	wire.Struct(new(integrationpg.Events), "*"), wire.Bind(new(integrationports.Events), new(*integrationpg.Events)),
	wire.Struct(new(integrationpg.Leases), "*"), wire.Bind(new(integrationports.Leases), new(*integrationpg.Leases)),
	wire.Struct(new(integrationpg.Secrets), "*"), wire.Bind(new(integrationports.Secrets), new(*integrationpg.Secrets)),
	wire.Struct(new(integrationpg.PersonalData), "*"),
	webhooks.NewSender, wire.Bind(new(integrationports.Sender), new(*webhooks.Sender)),
)

func integrationJobs(a *integration.App) []jobs.Job {
	return []jobs.Job{
		{Name: "send webhooks", Pass: a.Dispatcher.Dispatch, Stop: a.Dispatcher.Stop},
		{Name: "prune events", Every: pruneEvery, Pass: a.Feed.Prune},
		{Name: "prune webhook secrets", Every: pruneEvery, Pass: a.Endpoints.PruneSecrets},
	}
}

func webhookDestinations(c integrationConfig) webhook.Destinations {
	return webhook.Destinations{StandIn: c.StandIn}
}
