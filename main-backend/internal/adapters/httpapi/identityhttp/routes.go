// Package identityhttp serves the routes of the identity context.
package identityhttp

import (
	"log/slog"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/installation"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*identity.App
	Browsers     Browsers
	AppLinks     AppLinks
	Log          *slog.Logger
	Providers    OfferedProviders
	Clock        ports.Clock
	Installation installation.Identity
	Grace        WithdrawalGrace
	StoreReview  store.ReviewRequired
}

func (r *Routes) Register(callers httpapi.Callers) {
	r.signInRoutes(callers.Public("Sign-in"))
	r.appRoutes(callers.Public("Sign-in for apps"))
	r.discoveryRoutes(callers.Root("Sign-in for apps"))
	r.loginRoutes(callers.Accounts("Account"))
	r.accountRoutes(callers.Accounts("Account"), callers.Public("Account"))
	r.profileRoutes(callers.Customers("Account"))
	r.optionRoutes(callers.Public("Account"))
	r.operatorRoutes(callers.Operators("operators"))
	r.blockRoutes(callers.Operators("support"))
}
