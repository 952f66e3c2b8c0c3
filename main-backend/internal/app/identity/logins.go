package identity

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/page"
)

// Logins are the devices on which a person is signed in.
type Logins struct {
	Logins identityports.Logins
}

// List returns the actor's logins, newest first.
func (s *Logins) List(ctx context.Context, actor access.Actor, request page.Request) (page.List[account.Login], error) {
	if err := actor.Check(access.ManageAccount); err != nil {
		return page.List[account.Login]{}, err
	}
	return s.Logins.List(ctx, actor.AccountID, time.Now(), request)
}

// End signs one of the actor's devices out.
func (s *Logins) End(ctx context.Context, actor access.Actor, id account.LoginID) error {
	if err := actor.Check(access.ManageAccount); err != nil {
		return err
	}
	return s.Logins.EndOwn(ctx, actor.AccountID, id)
}
