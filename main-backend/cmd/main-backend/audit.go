package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/service"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		report, err := app.Auditing.Run(ctx)
		if err != nil {
			return err
		}
		return service.PrintAudit(opsview.NewAuditReport(report), len(report.Violations), len(report.Unverified))
	})
}
