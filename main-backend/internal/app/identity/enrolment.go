package identity

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/account"
)

// enrol restores an account that is in its grace period, or that something keeps from being erased.
// Any other that is past it makes way for a new one, however late the job is.
func (s *SignIn) enrol(ctx context.Context, role account.Role, identity account.Identity) (_ account.State, restored bool, _ error) {
	now := s.Clock.Now()
	state, err := s.findOrAdd(ctx, role, identity, now)
	if err != nil || state.Active() {
		return state, false, err
	}
	if holder := account.Restore(state); holder.CancelWithdrawal(now) == nil {
		return holder.State(), true, s.Accounts.Save(ctx, holder.State())
	}
	heldUp, err := s.Eraser.Blocked(ctx, state.ID)
	if err != nil {
		return account.State{}, false, err
	}
	if holder := account.Restore(state); heldUp && holder.Reinstate() == nil {
		return holder.State(), true, s.Accounts.Save(ctx, holder.State())
	}
	if err := s.Eraser.EraseAccount(ctx, state); err != nil {
		return account.State{}, false, err
	}
	state, err = s.findOrAdd(ctx, role, identity, now)
	return state, false, err
}

// findOrAdd gives a customer who joins again the block that they had.
func (s *SignIn) findOrAdd(ctx context.Context, role account.Role, identity account.Identity, now time.Time) (account.State, error) {
	id := uuid.Must(uuid.NewV7())
	state, err := s.Accounts.Enrol(ctx, id, role, identity, now)
	if err != nil || state.ID != id || role != account.Customer {
		return state, err
	}
	if state.BlockedUntil, err = s.Blocks.Inherit(ctx, id, identity.Link, now); err != nil || !state.Blocked(now) {
		return state, err
	}
	return state, s.Accounts.Save(ctx, state)
}

// startProfile gives the provider's name to a customer who has no profile yet.
func (s *SignIn) startProfile(ctx context.Context, holder account.State, nickname string) error {
	if nickname == "" || holder.Role != account.Customer {
		return nil
	}
	profiles, err := s.Profiles.Of(ctx, []uuid.UUID{holder.ID})
	if err != nil || len(profiles) > 0 {
		return err
	}
	return s.Profiles.Save(ctx, holder.ID, account.Profile{Nickname: nickname})
}
