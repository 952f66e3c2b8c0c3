// Package access says who may do what. Its table is the only place that does.
package access

import (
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
	// Owner is a seller at their own store. No actor has this role by itself: it is looked up for each store.
	Owner Role = "owner"
	// Support, Finance and Admin are the operators.
	Support Role = "support"
	Finance Role = "finance"
	Admin   Role = "admin"
	// PaymentBackend is the other service, by a call or by an event.
	PaymentBackend Role = "payment-backend"
	// LoginProvider is Kakao or Naver, in a callback whose signature has been checked.
	LoginProvider Role = "login provider"
)

// OperatorRoles lists the roles of the people who run the marketplace.
var OperatorRoles = []Role{Support, Finance, Admin}

// IsOperator reports whether the role is one of OperatorRoles.
func (r Role) IsOperator() bool { return slices.Contains(OperatorRoles, r) }

// Actor is who asks for a use case. The adapter that makes one has checked their credentials.
type Actor struct {
	Role Role
	// AccountID and Login are set for a customer or a seller.
	AccountID uuid.UUID
	Login     account.LoginID
	// Name is set for an operator.
	Name string
}

// AdminNamed returns an administrator.
func AdminNamed(name string) Actor { return Actor{Role: Admin, Name: name} }

// Check returns ErrForbidden unless the actor has the permission.
func (a Actor) Check(permission Permission) error { return a.Role.Check(permission) }
