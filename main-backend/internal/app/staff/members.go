package staff

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/page"
)

// Members is how an owner changes who works at a store. Roles are looked up for each request, so every change is in force at once.
type Members struct {
	Tx      ports.Transactor
	Clock   ports.Clock
	Guard   *catalog.Guard
	Members staffports.Members
	Notices staffports.Notices
}

// List returns the store's members.
func (s *Members) List(ctx context.Context, actor access.Actor, storeID uuid.UUID, request page.Request) (page.List[staffports.Membership], error) {
	if err := s.Guard.Check(ctx, actor, access.ManageStaff, storeID); err != nil {
		return page.List[staffports.Membership]{}, err
	}
	return s.Members.OfStore(ctx, storeID, request)
}

// SetRole changes a member's role at one store. Whoever may no longer see amounts loses the notices that have them.
func (s *Members) SetRole(ctx context.Context, actor access.Actor, storeID, accountID uuid.UUID, typed access.Role) (changed staffports.Membership, _ error) {
	if err := s.Guard.Check(ctx, actor, access.ManageStaff, storeID); err != nil {
		return changed, err
	}
	role, err := team.ParseRole(typed)
	if err != nil {
		return changed, err
	}
	err = s.Tx.InTx(ctx, func(ctx context.Context) error {
		found, err := s.Members.OfAccount(ctx, accountID, []uuid.UUID{storeID})
		if err != nil || len(found) == 0 {
			return cmp.Or(err, error(team.ErrMemberNotFound))
		}
		changed = found[0]
		changed.Role = role
		if err := s.Members.SetRole(ctx, storeID, accountID, role); err != nil || role == found[0].Role || role.Has(access.SeeAmounts) {
			return err
		}
		return s.Notices.Forget(ctx, accountID, []uuid.UUID{storeID})
	})
	return changed, err
}

// Remove ends a member's work at one store.
func (s *Members) Remove(ctx context.Context, actor access.Actor, storeID, accountID uuid.UUID) error {
	if err := s.Guard.Check(ctx, actor, access.ManageStaff, storeID); err != nil {
		return err
	}
	return s.remove(ctx, accountID, storeID)
}

// RemoveEverywhere ends a member's work at all of the owner's stores.
func (s *Members) RemoveEverywhere(ctx context.Context, actor access.Actor, accountID uuid.UUID) error {
	owned, err := s.Guard.StoresWith(ctx, actor, access.ManageStaff)
	if err != nil {
		return err
	}
	return s.remove(ctx, accountID, owned.StoreIDs()...)
}

// Leave ends the seller's own work at a store of another's.
func (s *Members) Leave(ctx context.Context, actor access.Actor, storeID uuid.UUID) error {
	if err := actor.Check(access.JoinStores); err != nil {
		return err
	}
	return s.remove(ctx, actor.AccountID, storeID)
}

func (s *Members) remove(ctx context.Context, accountID uuid.UUID, storeIDs ...uuid.UUID) error {
	return s.Tx.InTx(ctx, func(ctx context.Context) error {
		if removed, err := s.Members.Remove(ctx, accountID, storeIDs, s.Clock.Now()); err != nil || !removed {
			return cmp.Or(err, error(team.ErrMemberNotFound))
		}
		return s.Notices.Forget(ctx, accountID, storeIDs)
	})
}
