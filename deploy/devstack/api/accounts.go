package api

import (
	"context"
	"net/http"
)

// Role is what an account may do.
type Role string

const (
	Customer Role = "customer"
	Seller   Role = "seller"
)

type Tokens struct {
	Access  string `json:"access_token"`
	Refresh string `json:"refresh_token"`
}

type Account struct {
	ID   string `json:"id"`
	Role Role   `json:"role"`
}

// Person is who the sandbox signs in.
type Person struct {
	Role     Role    `json:"role"`
	Name     string  `json:"name"`
	Provider string  `json:"provider,omitempty"`
	Email    *string `json:"email,omitempty"`
}

type refreshToken struct {
	Token string `json:"refresh_token"`
}

// SignIn has the sandbox go through the OAuth flow.
func (c Client) SignIn(ctx context.Context, person Person) (Tokens, error) {
	return Post[Tokens](ctx, c, c.Sandbox("/sign-in"), person)
}

func (c Client) Me(ctx context.Context) (Account, error) { return Get[Account](ctx, c, c.Main("/me")) }

func (c Client) Refresh(ctx context.Context, token string) (Tokens, error) {
	return Post[Tokens](ctx, c, c.Main("/auth/refresh"), refreshToken{token})
}

func (c Client) Logout(ctx context.Context, token string) error {
	return c.Do(ctx, http.MethodPost, c.Main("/auth/logout"), refreshToken{token}, http.StatusNoContent)
}
