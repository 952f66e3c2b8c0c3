package httpapi

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

func (a *API) accountRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getMe", Pattern: "GET /me", Summary: "Get the signed-in account"}, a.getMe)
}

// Me is the caller's own account.
type Me struct {
	ID            uuid.UUID        `json:"id" format:"uuid"`
	Role          account.Role     `json:"role" enum:"customer,seller"`
	Provider      account.Provider `json:"provider" enum:"google,kakao,naver"`
	Email         *string          `json:"email"`
	EmailVerified bool             `json:"email_verified"`
}

func presentMe(s account.State) Me {
	return Me{ID: s.ID, Role: s.Role, Provider: s.Provider, Email: orNull(s.Email), EmailVerified: s.EmailVerified}
}

func (a *API) getMe(ctx context.Context, _ *struct{}) (Me, error) {
	state, err := a.SignIn.ActiveAccount(ctx, callerID(ctx))
	return presentMe(state), err
}
