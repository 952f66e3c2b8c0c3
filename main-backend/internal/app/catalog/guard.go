package catalog

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
)

// Guard checks permissions that depend on what the actor is to a store.
type Guard struct {
	Stores   catalogports.Stores
	Consents catalogports.Consents
}

// Check refuses an actor who lacks the permission at the store. To an account or a key that has no role there, the store is not found.
func (g *Guard) Check(ctx context.Context, actor access.Actor, permission access.Permission, storeID uuid.UUID) error {
	_, err := g.Role(ctx, actor, permission, storeID)
	return err
}

// Role is Check, and also returns the actor's role at the store.
func (g *Guard) Role(ctx context.Context, actor access.Actor, permission access.Permission, storeID uuid.UUID) (access.Role, error) {
	if actor.ID() == uuid.Nil {
		return actor.Role, actor.Check(permission)
	}
	role, err := g.Stores.RoleOf(ctx, actor.ID(), storeID)
	if err != nil {
		return "", err
	}
	return role, role.Check(permission)
}

// StoresWith returns the stores at which a seller or a key has the permission.
func (g *Guard) StoresWith(ctx context.Context, actor access.Actor, permission access.Permission) (access.Grants, error) {
	if err := actor.Check(access.WorkAtStores); err != nil {
		return nil, err
	}
	grants, err := g.Stores.RolesOf(ctx, actor.ID())
	if err != nil {
		return nil, err
	}
	allowed := grants.With(permission)
	if len(allowed) == 0 && len(grants) > 0 {
		return nil, access.ErrForbidden
	}
	return allowed, nil
}

// CheckAll is Check for several stores.
func (g *Guard) CheckAll(ctx context.Context, actor access.Actor, permission access.Permission, storeIDs []uuid.UUID) error {
	if err := actor.Check(access.WorkAtStores); err != nil {
		return err
	}
	grants, err := g.Stores.RolesOf(ctx, actor.ID())
	for i := 0; i < len(storeIDs) && err == nil; i++ {
		if role, known := grants[storeIDs[i]]; known {
			err = role.Check(permission)
		} else {
			err = store.ErrNotFound
		}
	}
	return err
}

// CheckConsent refuses a seller who has yet to agree to the current terms. It is for starting to sell, and never for serving an order.
func (g *Guard) CheckConsent(ctx context.Context, sellerID uuid.UUID) error {
	due, err := g.Consents.Due(ctx, sellerID)
	if err == nil && due {
		return account.ErrConsentDue
	}
	return err
}
