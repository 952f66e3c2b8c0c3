package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/pgstore"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
)

type migrateCommand struct{}

func (migrateCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		return app.DB.Migrate(ctx, messaging.Migrations, oplog.Migrations, pgstore.Migrations)
	})
}
