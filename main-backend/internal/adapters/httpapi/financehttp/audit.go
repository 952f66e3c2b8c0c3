package financehttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/opsview"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) auditRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "audit", Pattern: "GET /audit", Timeout: httpapi.AuditTimeout, Summary: "Recompute the stock and money promises"},
		func(ctx context.Context, in *opsview.AuditScope) (opsview.AuditReport, error) {
			scope, err := in.Parse()
			if err != nil {
				return opsview.AuditReport{}, err
			}
			report, err := r.Auditor.Run(ctx, httpapi.Actor(ctx), scope)
			return opsview.NewAuditReport(report), err
		})
}

func (r *Routes) dailyAuditRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listDailyAudits", Pattern: "GET /audits", Summary: "List the daily audits, newest first"},
		func(ctx context.Context, in *page.Request) (page.List[opsview.DailyAudit], error) {
			runs, err := r.DailyAudit.List(ctx, httpapi.Actor(ctx), *in)
			return page.Map(runs, opsview.NewDailyAudit), err
		})
	web.JSON(g, web.Route{ID: "startDailyAudit", Pattern: "POST /audits", Status: http.StatusAccepted, Summary: "Start the next daily audit now"},
		func(ctx context.Context, _ *struct{}) (opsview.DailyAudit, error) {
			run, err := r.DailyAudit.StartNow(ctx, httpapi.Actor(ctx))
			return opsview.NewDailyAudit(run), err
		})
}
