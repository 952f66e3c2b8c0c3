// Package team is who works at a store beside its owner: members, their invitations, and API keys.
package team

import (
	"bytes"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/text"
	"lastcall/platform/fault"
)

const (
	// MaxStores is how many stores one invitation or key can cover.
	MaxStores     = 2000
	maxNameLength = 60
)

// ErrMemberNotFound refuses someone who does not work at the store.
var ErrMemberNotFound = fault.NotFound("member")

// Member is an account or an API key, with its role at one store.
type Member struct {
	StoreID uuid.UUID
	ID      uuid.UUID
	IsKey   bool
	Role    access.Role
	// Name is shown on the orders that the member has handled. It is empty once their account is erased.
	Name     string
	JoinedAt time.Time
}

// Post is what an invitation or a key gives: a role at some of one owner's stores, under a name.
type Post struct {
	StoreIDs []uuid.UUID
	Role     access.Role
	Name     string
}

// ParseRole refuses the owner's role, which cannot be given.
func ParseRole(typed access.Role) (access.Role, error) {
	var bad fault.Fields
	return text.Choice(&bad, "role", typed, access.StaffRoles), bad.Err()
}

func (p Post) parse(bad *fault.Fields) Post {
	p.Role = text.Choice(bad, "role", p.Role, access.StaffRoles)
	p.Name = text.Line(bad, "name", p.Name, maxNameLength)
	p.StoreIDs = slices.Compact(slices.SortedFunc(slices.Values(p.StoreIDs), func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }))
	if len(p.StoreIDs) == 0 || len(p.StoreIDs) > MaxStores {
		bad.Add("store_ids", "must name 1 to %d stores", MaxStores)
	}
	return p
}

func (p Post) members(id uuid.UUID, isKey bool, now time.Time) []Member {
	members := make([]Member, len(p.StoreIDs))
	for i, storeID := range p.StoreIDs {
		members[i] = Member{StoreID: storeID, ID: id, IsKey: isKey, Role: p.Role, Name: p.Name, JoinedAt: now}
	}
	return members
}
