package main

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/platform/service"
)

type auditCommand struct{ opsview.AuditScope }

func (c auditCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		report, err := app.Main.Audit(ctx, c.AuditScope)
		if err != nil {
			return err
		}
		return service.PrintAudit(report, len(report.Violations), report.Holds)
	})
}
