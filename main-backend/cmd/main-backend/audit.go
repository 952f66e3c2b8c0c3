package main

import (
	"context"
	"fmt"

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
		if err := service.Print(opsview.NewAuditReport(report)); err != nil || len(report.Violations) == 0 {
			return err
		}
		return fmt.Errorf("the audit found %d violations", len(report.Violations))
	})
}
