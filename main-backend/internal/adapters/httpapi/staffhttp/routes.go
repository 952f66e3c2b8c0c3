// Package staffhttp serves the routes of the staff context.
package staffhttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*staff.App
	HTTP web.Config
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.invitationRoutes(callers.Sellers("Seller: staff"))
	r.memberRoutes(callers.Sellers("Seller: staff"))
	r.keyRoutes(callers.Sellers("Seller: API keys"))
}

type storePageInput struct {
	httpapi.StorePath
	page.Request
}
