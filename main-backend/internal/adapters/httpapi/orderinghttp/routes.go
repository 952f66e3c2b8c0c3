// Package orderinghttp serves the routes of the ordering context.
package orderinghttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/platform/accesstoken"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*ordering.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.placeOrderRoute(callers.Tokens("Orders", accesstoken.Customer))
	r.orderRoutes(callers.Customers("Orders"))
	r.waitingRoutes(callers.Customers("Waiting lists"))
	r.dashboardRoute(callers.Sellers("Seller: stores"))
	r.fulfilmentRoutes(callers.Sellers("Seller: orders"))
	r.chainRoutes(callers.Sellers("Seller: chain").Within(postgres.Reports))
	r.supportRoutes(callers.Operators("support"))
	r.refundRoutes(callers.Operators("refunds"))
	r.unknownChargeRoutes(callers.Operators("charges"))
	r.internalRoutes(callers.PaymentBackend())
	r.orderRecordRoutes(callers.PaymentBackend())
}
