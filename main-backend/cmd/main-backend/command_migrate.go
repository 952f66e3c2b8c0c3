package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/messaging"
	"lastcall/platform/oplog"
	"lastcall/platform/postgres"
)

var migrations = []postgres.Migrations{messaging.Migrations, oplog.Migrations, pgstore.Migrations}

type migrateCommand struct{}

func (migrateCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		return app.DB.Migrate(ctx, migrations...)
	})
}
