// Package bulkhttp serves the routes of the bulk context.
package bulkhttp

import (
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/bulk"
)

// timeout leaves time to wait for a turn.
const timeout = time.Minute

// Routes implements httpapi.Routes.
type Routes struct {
	*bulk.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	sellers := callers.Sellers("Seller: import and export")
	r.importRoutes(sellers)
	r.exportRoutes(sellers)
	r.branchRoutes(sellers)
}
