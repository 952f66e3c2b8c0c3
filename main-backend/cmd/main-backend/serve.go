package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/service"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		app.API.Register(app.Server)
		app.Bus.Register(app.Server)
		app.Server.ServeHealth(app.Monitor, app.Bus.Gauges, pgstore.RefundsOwed(app.DB), pgstore.LastAudit(app.DB))

		if err := app.Pages.Register(app.Server); err != nil {
			return err
		}
		ctx := app.Server.Draining(ctx)
		return app.Collector.Around(ctx, func() error {
			return service.Run(ctx, app.Server.Run, app.Bus.Run, app.Mirror.Run, app.Schedule.Run)
		})
	})
}
