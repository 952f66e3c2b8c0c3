package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/platform/service"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		app.API.Register(app.Server)
		app.Bus.Register(app.Server)
		app.Server.ServeHealth(app.Monitor, app.Bus.Gauges, pgstore.RefundsOwed(app.DB), pgstore.UnconfirmedCharges(app.DB))

		ctx := app.Server.Draining(ctx)
		return service.Run(ctx, app.Server.Run, app.Bus.Run, app.Workers.Run, app.Schedule.Run)
	})
}
