// Package account is the people who use the marketplace and their logins.
package account

import (
	"time"

	"github.com/google/uuid"

	"lastcall/platform/fault"
)

// The refusals of an account.
var (
	ErrNotFound = fault.NotFound("account")
	ErrInactive = fault.New(fault.KindUnauthenticated, "account_withdrawn", "the account is withdrawn; sign in to restore it")
)

// Role is what an account may do. One person can have an account of each.
type Role string

// The roles.
const (
	Customer Role = "customer"
	Seller   Role = "seller"
)

// Provider is a service that people sign in with.
type Provider string

// The providers.
const (
	Google Provider = "google"
	Kakao  Provider = "kakao"
	Naver  Provider = "naver"
)

// Identity is a person as a provider knows them. Accounts are matched by Provider and Subject, never by e-mail.
type Identity struct {
	Provider      Provider
	Subject       string
	Email         string
	EmailVerified bool
	// UnlinkToken is what the provider needs to end the link later. It may be empty.
	UnlinkToken string
}

// State is an account as it is stored and shown.
type State struct {
	ID            uuid.UUID
	Role          Role
	Provider      Provider
	Email         string
	EmailVerified bool
	CreatedAt     time.Time
	WithdrawnAt   time.Time
}

// Active reports whether the account may act.
func (s State) Active() bool { return s.WithdrawnAt.IsZero() }
