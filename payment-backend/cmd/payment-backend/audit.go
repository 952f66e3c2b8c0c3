package main

import (
	"context"

	"lastcall/platform/service"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		report, err := app.Main.Audit(ctx)
		if err != nil {
			return err
		}
		return service.PrintAudit(report, len(report.Violations), report.Unverified)
	})
}
