package main

import (
	"context"
	"fmt"

	"lastcall/platform/service"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context) error {
	return injector.Use(func(app *application) error {
		report, err := app.Main.Audit(ctx)
		if err != nil {
			return err
		}
		if err := service.Print(report); err != nil || len(report.Violations) == 0 {
			return err
		}
		return fmt.Errorf("the audit found %d violations", len(report.Violations))
	})
}
