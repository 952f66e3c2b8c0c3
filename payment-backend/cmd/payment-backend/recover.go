package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/platform/service"
)

type recoverCommand struct {
	Since string `required:"" help:"When the older backup was begun: an instant, or a date in Korea."`
	service.Operator
}

func (c recoverCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		return c.Record(ctx, app.Operators, func() error {
			report, err := app.Restoring.Recover(ctx, c.Since)
			if err != nil {
				return err
			}
			return service.PrintRecovery(opsview.NewRecovery(report), len(report.Unresolved))
		})
	})
}
