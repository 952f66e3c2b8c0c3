package httpapi

import (
	"context"

	"lastcall/payment-backend/internal/adapters/opsview"
	"lastcall/platform/web"
)

// Auditor is main-backend. The audit is its use case, and this service only passes the request on.
type Auditor interface {
	Audit(ctx context.Context, scope opsview.AuditScope) (opsview.AuditReport, error)
}

func (a *API) auditRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "audit", Pattern: "GET /audit", Timeout: opsview.AuditTimeout, Summary: "Recompute the stock and money promises"},
		func(ctx context.Context, in *opsview.AuditScope) (opsview.AuditReport, error) {
			return a.Auditor.Audit(ctx, *in)
		})
}
