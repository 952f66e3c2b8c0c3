package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/platform/service"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		app.addRoutes()
		ctx := app.Server.Draining(ctx)
		return service.Run(ctx, app.Server.Run, app.Bus.Run, app.Workers.Run, app.Schedule.Run)
	})
}

func (a *application) addRoutes() {
	a.API.Register(a.Server)
	a.Bus.Register(a.Server)
	service.ServeHealth(a.Server, a.Monitor, a.Log, a.Bus.Gauges, pgstore.RefundsOwed(a.DB), pgstore.UnconfirmedCharges(a.DB))
}
