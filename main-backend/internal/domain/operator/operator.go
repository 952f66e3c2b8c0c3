// Package operator is the people who run the marketplace, beside the administrators in the settings.
package operator

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

// The refusals of an operator.
var (
	ErrNotFound  = fault.NotFound("operator")
	ErrNameTaken = fault.Conflict("operator_name_taken", "another operator has this name")
)

// Operator is known in the logs by their name.
type Operator struct {
	ID      uuid.UUID
	Name    string
	Role    access.Role
	AddedBy string
	AddedAt time.Time
	// RevokedAt is zero while the token works.
	RevokedAt time.Time
}

// New returns an operator and their token, of which only a digest is kept. The reserved names are those in the settings.
func New(id uuid.UUID, name string, role access.Role, reserved []string, addedBy string, now time.Time) (_ Operator, token string, _ error) {
	var bad fault.Fields
	added := Operator{
		ID: id, Name: text.Name(&bad, "name", name, 60), Role: text.Choice(&bad, "role", role, access.OperatorRoles), AddedBy: addedBy, AddedAt: now,
	}
	if err := bad.Err(); err != nil {
		return Operator{}, "", err
	}
	if slices.ContainsFunc(reserved, func(other string) bool { return strings.EqualFold(other, added.Name) }) {
		return Operator{}, "", ErrNameTaken
	}
	return added, rand.Text() + rand.Text(), nil
}
