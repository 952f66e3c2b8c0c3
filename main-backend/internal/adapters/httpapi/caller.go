package httpapi

import (
	"context"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

type callerKey struct{}

// requireActive shuts out a withdrawn account at once, although its access token has not expired.
func (a *API) requireActive(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
	state, err := a.SignIn.ActiveAccount(ctx, callerID(ctx))
	return context.WithValue(ctx, callerKey{}, state), err
}

// caller returns the account that requireActive has read.
func caller(ctx context.Context) account.State {
	state, _ := ctx.Value(callerKey{}).(account.State)
	return state
}

func callerID(ctx context.Context) uuid.UUID { return web.Account(ctx).ID }
