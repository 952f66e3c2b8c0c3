package identity

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
)

// Refresh trades a refresh token for new tokens. One that was already traded ends its login, unless it repeats the last trade within the grace.
func (s *SignIn) Refresh(ctx context.Context, actor access.Actor, token account.RefreshToken) (Tokens, error) {
	if err := actor.Check(access.SignIn); err != nil {
		return Tokens{}, err
	}
	return s.refresh(ctx, token, "")
}

// refresh takes only that app's logins, if one is named.
func (s *SignIn) refresh(ctx context.Context, token account.RefreshToken, clientID string) (Tokens, error) {
	var tokens Tokens
	err := s.Tx.InTx(ctx, func(ctx context.Context) error {
		login, err := s.Logins.Lock(ctx, token.LoginDigest())
		if err != nil {
			return err
		}
		if clientID != "" && clientID != login.ClientID {
			return account.ErrBadGrant
		}
		login, next, err := login.Rotate(token, time.Now(), s.Lifetimes.Refresh, s.Lifetimes.Grace)
		if err != nil {
			return err
		}
		holder, err := s.activeAccount(ctx, login.AccountID)
		if err != nil {
			return err
		}
		tokens, err = s.issue(ctx, holder, login, next)
		return err
	})
	if errors.Is(err, account.ErrBadRefreshToken) {
		if err := s.Logins.End(ctx, token.LoginDigest()); err != nil {
			return Tokens{}, err
		}
	}
	return tokens, err
}

// Logout ends the token's login, and with it the access tokens.
func (s *SignIn) Logout(ctx context.Context, actor access.Actor, token account.RefreshToken) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	return s.Logins.End(ctx, token.LoginDigest())
}

// Authenticate returns the account behind an access token, unless it has withdrawn or the token's login has ended.
func (s *SignIn) Authenticate(ctx context.Context, actor access.Actor) (account.State, error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return account.State{}, err
	}
	holder, err := s.Logins.Holder(ctx, actor.AccountID, actor.Login)
	if errors.Is(err, account.ErrSignedOut) { // Erasure ends logins too, and has a code of its own.
		_, inactive := s.activeAccount(ctx, actor.AccountID)
		return account.State{}, cmp.Or(inactive, err)
	}
	if err == nil && !holder.Active() {
		return account.State{}, account.ErrInactive
	}
	return holder, err
}

// CheckLogin refuses a login that has ended, and admits that of a withdrawn account.
func (s *SignIn) CheckLogin(ctx context.Context, actor access.Actor) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	if actor.Login == "" {
		return nil
	}
	_, err := s.Logins.Holder(ctx, uuid.Nil, actor.Login)
	return err
}

func (s *SignIn) activeAccount(ctx context.Context, id uuid.UUID) (account.State, error) {
	holder, err := s.Accounts.Get(ctx, id)
	if errors.Is(err, account.ErrNotFound) || (err == nil && !holder.Active()) {
		return account.State{}, account.ErrInactive
	}
	return holder, err
}

// Prune removes the attempts, codes and logins that have expired.
func (s *SignIn) Prune(ctx context.Context) error {
	return s.Logins.PruneExpired(ctx, time.Now())
}

func (s *SignIn) openLogin(ctx context.Context, holder account.State, device account.Device) (Tokens, error) {
	now := time.Now()
	login, refresh := account.NewLogin(holder.ID, now.Add(s.Lifetimes.Refresh))
	login.Device, login.CreatedAt, login.RefreshedAt = device, now, now
	return s.issue(ctx, holder, login, refresh)
}

func (s *SignIn) issue(ctx context.Context, holder account.State, login account.Login, refresh account.RefreshToken) (Tokens, error) {
	access, err := s.AccessTokens.Issue(holder, login.ID(), s.Lifetimes.Access)
	if err != nil {
		return Tokens{}, err
	}
	return Tokens{Access: access, Refresh: refresh, Lifetimes: s.Lifetimes}, s.Logins.Save(ctx, login)
}
