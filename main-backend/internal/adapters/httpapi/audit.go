package httpapi

import (
	"context"
	"net/http"
	"time"

	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// auditTimeout is for the route. The subcommand has no limit.
const auditTimeout = 10 * time.Minute

func (a *API) auditRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "audit", Pattern: "GET /audit", Timeout: auditTimeout, Summary: "Recompute the stock and money promises"},
		func(ctx context.Context, in *opsview.AuditScope) (opsview.AuditReport, error) {
			scope, err := in.Parse()
			if err != nil {
				return opsview.AuditReport{}, err
			}
			report, err := a.Auditing.Run(ctx, scope)
			return opsview.NewAuditReport(report), err
		})
}

func (a *API) dailyAuditRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listDailyAudits", Pattern: "GET /audits", Summary: "List the daily audits, newest first"},
		func(ctx context.Context, in *page.Request) (page.List[opsview.DailyAudit], error) {
			runs, err := a.DailyAudit.List(ctx, *in)
			return page.Map(runs, opsview.NewDailyAudit), err
		})
	web.JSON(g, web.Route{ID: "startDailyAudit", Pattern: "POST /audits", Status: http.StatusAccepted, Summary: "Start the next daily audit now"},
		func(ctx context.Context, _ *struct{}) (opsview.DailyAudit, error) {
			run, err := a.DailyAudit.StartNow(ctx)
			return opsview.NewDailyAudit(run), err
		})
}
