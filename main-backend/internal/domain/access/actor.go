// Package access says who may do what. Its table is the only place that does.
package access

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// Role is what an actor is to the marketplace, or to one store. The zero Role may do nothing.
type Role string

// The roles.
const (
	// Visitor has not signed in.
	Visitor  Role = "visitor"
	Customer Role = "customer"
	Seller   Role = "seller"
	// APIKey is a till or another system, before its role at a store is looked up.
	APIKey Role = "api_key"
	// Owner, Manager and Counter are what a seller or a key is to one store. No actor has these by itself: they are looked up for each store.
	Owner   Role = "owner"
	Manager Role = "manager"
	Counter Role = "counter"
	// Support, Finance and Admin are the operators.
	Support Role = "support"
	Finance Role = "finance"
	Admin   Role = "admin"
	// PaymentBackend is the other service, by a call or by an event.
	PaymentBackend Role = "payment-backend"
	// LoginProvider is Kakao, Naver or Apple, in a callback whose signature has been checked.
	LoginProvider Role = "login provider"
)

// OperatorRoles lists the roles of the people who run the marketplace.
var OperatorRoles = []Role{Support, Finance, Admin}

// StaffRoles lists the roles that an owner can give.
var StaffRoles = []Role{Counter, Manager}

// IsOperator reports whether the role is one of OperatorRoles.
func (r Role) IsOperator() bool { return slices.Contains(OperatorRoles, r) }

// Actor is who asks for a use case. The adapter that makes one has checked their credentials.
type Actor struct {
	Role Role
	// AccountID and Login are set for a customer or a seller.
	AccountID uuid.UUID
	Login     account.LoginID
	// KeyID is set for an API key.
	KeyID uuid.UUID
	// Name is set for an operator.
	Name string
}

// ID returns that of the account or of the API key. Other actors have none.
func (a Actor) ID() uuid.UUID { return cmp.Or(a.AccountID, a.KeyID) }

// AdminNamed returns an administrator.
func AdminNamed(name string) Actor { return Actor{Role: Admin, Name: name} }

// Check returns ErrForbidden unless the actor has the permission.
func (a Actor) Check(permission Permission) error { return a.Role.Check(permission) }
