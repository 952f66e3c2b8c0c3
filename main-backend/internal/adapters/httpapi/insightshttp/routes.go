// Package insightshttp serves the routes of the insights context.
package insightshttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*insights.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.chartRoutes(callers.Sellers("Seller: insights").Within(postgres.Reports))
	r.operationRoutes(callers.Operators("insights"))
}
