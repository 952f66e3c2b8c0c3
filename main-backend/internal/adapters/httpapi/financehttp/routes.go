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
	r.chainRoute(callers.Sellers("Seller: chain").Within(postgres.Reports))
	r.statementRoutes(callers.Sellers("Seller: statements").Within(postgres.Reports), "/seller", "Own")
	r.statementRoutes(callers.Operators("finance").Within(postgres.Reports), "", "Store")
	r.billRoutes(callers.Operators("finance"))
	r.payoutRoutes(callers.Operators("finance"))
	r.monthRoutes(callers.Operators("finance").Within(postgres.Reports))
	r.internalRoutes(callers.PaymentBackend())
	r.dailyAuditRoutes(callers.Operators("audit"))
	r.auditRoute(callers.Operators("audit").Within(postgres.Reports))
	r.auditRoute(callers.PaymentBackend().Within(postgres.Reports))
}
