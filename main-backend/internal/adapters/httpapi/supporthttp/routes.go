// Package supporthttp serves the routes of the support context.
package supporthttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/support"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*support.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	customers, sellers := callers.Customers("Complaints and ratings"), callers.Sellers("Seller: complaints and ratings")
	r.customerRoutes(customers)
	r.sellerRoutes(sellers)
	r.deskRoutes(callers.Operators("complaints"))
	r.directoryRoutes(callers.Operators("support").Within(postgres.Browsing))
	r.ratingRoutes(customers, sellers.Within(postgres.Reports), callers.Operators("support").Within(postgres.Reports))
}
