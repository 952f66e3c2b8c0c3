package api

import (
	"context"
	"net/http"

	"lastcall/deploy/local/devstack/api/mainapi"
)

// Role is what an account may do.
type Role string

const (
	Customer Role = "customer"
	Seller   Role = "seller"
)

type (
	Tokens  = mainapi.Tokens
	Account = mainapi.Me
)

// Person is who the sandbox signs in.
type Person struct {
	Role     Role    `json:"role"`
	Name     string  `json:"name"`
	Provider string  `json:"provider,omitempty"`
	Email    *string `json:"email,omitempty"`
}

// SignIn has the sandbox go through the OAuth flow.
func (c Client) SignIn(ctx context.Context, person Person) (Tokens, error) {
	return Post[Tokens](ctx, c, c.Sandbox("/sign-in"), person)
}

func (c Client) Me(ctx context.Context) (Account, error) {
	return ok[Account](ctx, c)(mainapi.NewGetMeRequest(c.MainURL))
}

func (c Client) Refresh(ctx context.Context, token string) (Tokens, error) {
	return ok[Tokens](ctx, c)(mainapi.NewRefreshTokensRequest(c.MainURL, nil, mainapi.RefreshRequest{RefreshToken: token}))
}

func (c Client) Logout(ctx context.Context, token string) error {
	return errorOf(generated[struct{}](ctx, c, http.StatusNoContent)(mainapi.NewLogOutRequest(c.MainURL, nil, mainapi.RefreshRequest{RefreshToken: token})))
}
