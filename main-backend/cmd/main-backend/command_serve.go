package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore/bulkpg"
	"lastcall/main-backend/internal/adapters/pgstore/financepg"
	"lastcall/main-backend/internal/adapters/pgstore/integrationpg"
	"lastcall/main-backend/internal/adapters/pgstore/notificationpg"
	"lastcall/main-backend/internal/adapters/pgstore/orderingpg"
	"lastcall/platform/service"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		app.addRoutes()
		if err := app.Pages.Register(app.Server); err != nil {
			return err
		}
		ctx := app.Server.Draining(ctx)
		return app.Collector.Around(ctx, func() error {
			return service.Run(ctx, app.Server.Run, app.Bus.Run, app.Mirror.Run, app.runJobs)
		})
	})
}

func (a *application) addRoutes() {
	a.API.Register(a.Server)
	a.Bus.Register(a.Server)
	service.ServeHealth(a.Server, a.Monitor, a.Log,
		a.Bus.Gauges, orderingpg.RefundsOwed(a.DB), financepg.LastAudit(a.DB), financepg.StuckPayouts(a.DB), financepg.OverduePayouts(a.DB, a.Clock),
		notificationpg.OverduePushes(a.DB), notificationpg.OverdueMails(a.DB), integrationpg.OverdueWebhooks(a.DB, a.Clock), bulkpg.OverdueImports(a.DB))
}
