// Package cataloghttp serves the routes of the catalog context.
package cataloghttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*catalog.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	sellers := callers.Sellers("Seller: stores")
	r.browsingRoutes(callers.Visitors("Stores").Within(postgres.Browsing), callers.Customers("Stores").Within(postgres.Browsing))
	r.storeRoutes(sellers)
	r.dayRoutes(sellers)
	r.imageRoutes(sellers, callers.Public("Stores"))
	r.productRoutes(callers.Sellers("Seller: products"))
	r.stockRoute(callers.Sellers("Seller: products").Within(postgres.StockCounts))
	r.recallRoutes(callers.Sellers("Seller: products"), callers.Operators("support"))
	r.oversightRoutes(callers.Operators("support"))
	r.reviewRoutes(callers.Operators("support"))
	r.commissionRoutes(sellers, callers.Operators("finance"))
	r.internalRoutes(callers.PaymentBackend())
}
