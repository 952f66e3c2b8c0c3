package staff

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/main-backend/internal/ports/staffports"
	"lastcall/platform/page"
)

// Invitations is how people come to work at a store.
type Invitations struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Guard       *catalog.Guard
	Idempotency *app.Idempotency
	Accounts    identityports.Accounts
	Invitations staffports.Invitations
	Members     staffports.Members
	Notices     staffports.Notices
}

// Invited is what is stored for a repeat of the request.
type Invited struct{ team.Invitation }

// Subject implements app.Result.
func (Invited) Subject() ports.Subject { return ports.Subject{} }

// Create returns the secret apart from the reply, which is stored. A repeat gets none.
func (s *Invitations) Create(ctx context.Context, actor access.Actor, storeID uuid.UUID, post team.Post, request app.Request[Invited]) (shown string, _ error) {
	post.StoreIDs = append([]uuid.UUID{storeID}, post.StoreIDs...)
	if err := s.Guard.CheckAll(ctx, actor, access.ManageStaff, post.StoreIDs); err != nil {
		return "", err
	}
	invitation, secret, err := team.NewInvitation(uuid.Must(uuid.NewV7()), actor.AccountID, post, s.Clock.Now())
	if err != nil {
		return "", err
	}
	err = app.Once(ctx, s.Idempotency, request.For(actor, "createInvitation", storeID), func(ctx context.Context) (Invited, error) {
		shown = secret
		return Invited{invitation}, s.Invitations.Add(ctx, invitation, account.Digest(secret))
	})
	return shown, err
}

// List returns those that cover the store and can still be used.
func (s *Invitations) List(ctx context.Context, actor access.Actor, storeID uuid.UUID, request page.Request) (page.List[team.Invitation], error) {
	if err := s.Guard.Check(ctx, actor, access.ManageStaff, storeID); err != nil {
		return page.List[team.Invitation]{}, err
	}
	return s.Invitations.Open(ctx, actor.AccountID, storeID, s.Clock.Now(), request)
}

// Withdraw ends an invitation that has not been used, for all of its stores.
func (s *Invitations) Withdraw(ctx context.Context, actor access.Actor, storeID, id uuid.UUID) error {
	if err := s.Guard.Check(ctx, actor, access.ManageStaff, storeID); err != nil {
		return err
	}
	return s.Invitations.Remove(ctx, actor.AccountID, id)
}

// Accept makes the seller a member of the invitation's stores. Its role replaces one that they have there.
func (s *Invitations) Accept(ctx context.Context, actor access.Actor, typedSecret, name string) (joined []staffports.Membership, _ error) {
	if err := actor.Check(access.JoinStores); err != nil {
		return nil, err
	}
	err := s.Tx.InTx(ctx, func(ctx context.Context) error {
		joiner, err := s.Accounts.Lock(ctx, actor.AccountID)
		if err != nil {
			return err
		}
		if joiner.ConsentDue {
			return account.ErrConsentDue
		}
		invitation, err := s.Invitations.Lock(ctx, account.Digest(team.InvitationSecret(typedSecret)))
		if err != nil {
			return err
		}
		members, err := invitation.Use(joiner, name, s.Clock.Now())
		if err == nil && len(members) > 0 {
			err = s.admit(ctx, invitation, members)
		}
		if err != nil {
			return err
		}
		if joined, err = s.Members.OfAccount(ctx, joiner.ID, invitation.StoreIDs); err == nil && len(joined) == 0 {
			return team.ErrInvitationUnusable
		}
		return err
	})
	return joined, err
}

func (s *Invitations) admit(ctx context.Context, used team.Invitation, members []team.Member) error {
	if err := s.Invitations.NoteUse(ctx, used); err != nil {
		return err
	}
	if err := s.Members.Put(ctx, members); err != nil || used.Role.Has(access.SeeAmounts) {
		return err
	}
	return s.Notices.Forget(ctx, used.UsedBy, used.StoreIDs)
}

// Prune deletes those that have expired.
func (s *Invitations) Prune(ctx context.Context) error {
	return s.Invitations.PruneExpired(ctx, s.Clock.Now())
}
