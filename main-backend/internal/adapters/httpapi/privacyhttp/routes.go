// Package privacyhttp serves the routes of the privacy context.
package privacyhttp

import (
	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/privacy"
	"lastcall/platform/postgres"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*privacy.App
	Disconnections Disconnections
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.documentRoutes(callers.Public("Account"), callers.Operators("terms"))
	r.consentRoutes(callers.Accounts("Account"))
	r.exportRoute(callers.Accounts("Account").Within(postgres.Reports))
	r.withdrawalRoutes(callers.Logins("Account"))
	r.sealedRoute(callers.Operators("support"))
	r.draftRoutes(callers.Sellers("Seller: stores"))
	r.disconnectionRoutes(callers.Webhooks("Sign-in"))
}
