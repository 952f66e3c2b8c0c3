package access

import (
	"bytes"
	"maps"
	"slices"

	"github.com/google/uuid"
)

// Grants has one actor's role at each of some stores.
type Grants map[uuid.UUID]Role

// With returns those at which the role has the permission.
func (g Grants) With(permission Permission) Grants {
	allowed := maps.Clone(g)
	maps.DeleteFunc(allowed, func(_ uuid.UUID, role Role) bool { return !role.Has(permission) })
	return allowed
}

// StoreIDs returns the oldest store first.
func (g Grants) StoreIDs() []uuid.UUID {
	return slices.SortedFunc(maps.Keys(g), func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) })
}
