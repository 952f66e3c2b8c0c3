// Package financehttp serves the routes of the finance context.
package financehttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/finance"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*finance.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.reportRoutes(callers.Sellers("Seller: reports").Within(postgres.Reports))
	r.dailyAuditRoutes(callers.Operators("audit"))
	r.auditRoute(callers.Operators("audit").Within(postgres.Reports))
	r.auditRoute(callers.PaymentBackend().Within(postgres.Reports))
}
