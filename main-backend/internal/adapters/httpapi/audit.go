package httpapi

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/web"
)

// auditTimeout allows for asking PortOne about every payment. The subcommand has no limit.
const auditTimeout = 10 * time.Minute

func (a *API) auditRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "audit", Pattern: "GET /audit", Timeout: auditTimeout, Summary: "Recompute the stock and money promises"},
		func(ctx context.Context, _ *struct{}) (opsview.AuditReport, error) {
			report, err := a.Auditing.Run(ctx)
			return opsview.NewAuditReport(report), err
		})
}
