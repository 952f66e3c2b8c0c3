// Package httpapi has what main-backend's routes share: the kinds of caller, and common inputs.
// Each context's routes are in a package below it. A handler translates, and calls one use case.
package httpapi

import (
	"time"

	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/platform/web"
)

// AuditTimeout is for the routes that go through all orders. The subcommands have no limit.
const AuditTimeout = 10 * time.Minute

// Routes are those of one context.
type Routes interface {
	Register(callers Callers)
}

// API is all of the service's routes.
type API struct {
	SignIn    *identity.SignIn
	Operators *identity.Operators
	Keys      *staff.Keys
	Contexts  []Routes
}

// Register adds every route to the server.
func (a *API) Register(server *web.Server) {
	server.ListErrorCodes(errorCodes...)
	a.admitOperators(server)
	for _, routes := range a.Contexts {
		routes.Register(Callers{server: server, signIn: a.SignIn, keys: a.Keys})
	}
}
