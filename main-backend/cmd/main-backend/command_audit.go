package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/service"
)

type auditCommand struct{ opsview.AuditScope }

func (c auditCommand) Run(ctx context.Context) error {
	scope, err := c.Parse()
	if err != nil {
		return err
	}
	return injector.Use(func(app *application) error {
		report, err := app.Finance.Auditor.Run(ctx, reader, scope)
		if err != nil {
			return err
		}
		return service.PrintAudit(opsview.NewAuditReport(report), len(report.Violations), report.Holds())
	})
}
