// Package httpapi serves main-backend's routes. Handlers translate; they decide nothing.
package httpapi

import (
	"context"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/auditing"
	"lastcall/main-backend/internal/app/browsing"
	"lastcall/main-backend/internal/app/fulfilment"
	"lastcall/main-backend/internal/app/idempotency"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/app/payments"
	"lastcall/main-backend/internal/app/products"
	"lastcall/main-backend/internal/app/refunds"
	"lastcall/main-backend/internal/app/signin"
	"lastcall/main-backend/internal/app/stores"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/accesstoken"
	"lastcall/platform/web"
)

// API connects the routes to the use cases.
type API struct {
	Browsers    Browsers
	SignIn      *signin.Service
	Browsing    *browsing.Service
	Stores      *stores.Service
	Products    *products.Service
	Ordering    *ordering.Service
	Fulfilment  *fulfilment.Service
	Payments    *payments.Service
	Refunds     *refunds.Service
	Auditing    *auditing.Service
	Idempotency *idempotency.Keeper
}

// Register adds every route to the server.
func (a *API) Register(server *web.Server) {
	anyone := server.Accounts("Account").Guarded(a.requireActive)
	customers := server.Accounts("Orders", accesstoken.Customer)
	sellers := server.Accounts("Seller", accesstoken.Seller).Guarded(a.requireActive)

	a.signInRoutes(server.Public("Sign-in"))
	a.accountRoutes(anyone)
	a.browsingRoutes(server.Public("Stores"))
	a.placeOrderRoute(customers) // It checks the account under its lock, so that a refusal as sold out needs no query.
	a.orderRoutes(customers.Guarded(a.requireActive))
	a.storeRoutes(sellers.Tagged("Seller: stores"))
	a.dayRoutes(sellers.Tagged("Seller: stores"))
	a.productRoutes(sellers.Tagged("Seller: products"))
	a.fulfilmentRoutes(sellers.Tagged("Seller: orders"))
	a.internalRoutes(server.Internal())
	a.refundRoutes(server.Operators())
	a.auditRoute(server.Operators())
	a.auditRoute(server.Internal())
}

// requireActive shuts out a withdrawn account at once, although its access token has not expired.
func (a *API) requireActive(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
	_, err := a.SignIn.ActiveAccount(ctx, callerID(ctx))
	return ctx, err
}

func callerID(ctx context.Context) uuid.UUID { return web.Account(ctx).ID }

// StorePath is embedded by the inputs of routes below a store.
type StorePath struct {
	StoreID uuid.UUID `path:"store_id" format:"uuid"`
}

func (p StorePath) claim(ctx context.Context) store.Claim {
	return store.Claim{SellerID: callerID(ctx), StoreID: p.StoreID}
}

// Idempotent is embedded by the inputs of routes that honour Idempotency-Key.
type Idempotent struct {
	Key string `header:"Idempotency-Key" maxLength:"255" doc:"For 24 hours, a repeat with this key gets the first success again"`
}

// request describes a write by its operation and by all of its input.
func (i Idempotent) request(caller string, content ...any) idempotency.Request {
	return idempotency.Request{IdempotencyKey: ports.IdempotencyKey{Caller: caller, Key: i.Key}, Content: content}
}

// convert never returns nil, so that an empty list is [] in JSON.
func convert[From, To any](items []From, to func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}

// orNull makes a value that does not apply null in JSON.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func instant(t time.Time) *time.Time {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC())
}

// orZero reads a body that may be left out.
func orZero[T any](body *T) T {
	if body == nil {
		return *new(T)
	}
	return *body
}
