package catalog

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/ports/catalogports"
)

// Guard checks permissions that depend on what the actor is to a store.
type Guard struct {
	Stores catalogports.Stores
}

// Check refuses an actor who lacks the permission at the store. To an account that has no role there, the store is not found.
func (g *Guard) Check(ctx context.Context, actor access.Actor, permission access.Permission, storeID uuid.UUID) error {
	_, err := g.Role(ctx, actor, permission, storeID)
	return err
}

// Role is Check, and also returns the actor's role at the store.
func (g *Guard) Role(ctx context.Context, actor access.Actor, permission access.Permission, storeID uuid.UUID) (access.Role, error) {
	if actor.AccountID == uuid.Nil {
		return actor.Role, actor.Check(permission)
	}
	role, err := g.Stores.RoleOf(ctx, actor.AccountID, storeID)
	if err != nil {
		return "", err
	}
	return role, role.Check(permission)
}
