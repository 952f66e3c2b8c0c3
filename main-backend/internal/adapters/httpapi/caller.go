package httpapi

import (
	"context"
	"errors"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

type callerKey struct{}

// requireActive shuts out a withdrawn account and an ended login at once, although the access token has not expired.
func (a *API) requireActive(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
	state, err := a.SignIn.Caller(ctx, callerID(ctx), callerLogin(ctx))
	return context.WithValue(ctx, callerKey{}, state), err
}

// requireLogin is requireActive for the routes that a withdrawn account may use.
func (a *API) requireLogin(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
	return ctx, a.SignIn.CheckLogin(ctx, callerLogin(ctx))
}

var errCallerSignedOut = fault.Conflict("signed_out", "the caller's login has ended")

// requireForwardedLogin checks the login of the person for whom payment-backend calls, if it names one.
// A 401 would tell payment-backend that its own token is wrong.
func (a *API) requireForwardedLogin(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
	err := a.SignIn.CheckLogin(ctx, account.LoginID(request.Query("login")))
	if errors.Is(err, account.ErrSignedOut) {
		err = errCallerSignedOut
	}
	return ctx, err
}

// caller returns the account that requireActive has read.
func caller(ctx context.Context) account.State {
	state, _ := ctx.Value(callerKey{}).(account.State)
	return state
}

func callerID(ctx context.Context) uuid.UUID { return web.Account(ctx).ID }

func callerLogin(ctx context.Context) account.LoginID { return account.LoginID(web.Account(ctx).Login) }
