package identity

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
)

// Apps signs people in to native apps, by OAuth 2's code flow with PKCE. [SignIn.Complete] makes the code.
type Apps struct {
	SignIn *SignIn
	Listed account.Apps
}

// Check refuses a request that cannot lead to a code, before the person is asked anything.
func (s *Apps) Check(_ context.Context, actor access.Actor, request account.AppRequest) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	return s.Listed.Check(request)
}

// Begin is [SignIn.Begin] for an app.
func (s *Apps) Begin(ctx context.Context, actor access.Actor, request account.AppRequest, provider account.Provider) (authorizeURL, state string, err error) {
	if err := s.Check(ctx, actor, request); err != nil {
		return "", "", err
	}
	return s.SignIn.begin(ctx, provider, request.Role(), account.Destination{App: &request})
}

// Exchange trades a code for the tokens of a new login. A second use of the code ends that login.
func (s *Apps) Exchange(ctx context.Context, actor access.Actor, app account.App, code, verifier string) (tokens Tokens, err error) {
	if err := s.checkClient(actor, app.ClientID); err != nil {
		return Tokens{}, err
	}
	var granted bool // A refusal is no error until the commit, which must keep that the code was used.
	err = s.SignIn.Tx.InTx(ctx, func(ctx context.Context) error {
		stored, err := s.SignIn.AppCodes.Lock(ctx, account.Digest(code))
		if err != nil {
			return err
		}
		if granted = stored.Use(app, verifier, time.Now()); granted {
			tokens, err = s.openLogin(ctx, stored)
			stored.LoginDigest = tokens.Refresh.LoginDigest()
		} else if len(stored.LoginDigest) > 0 {
			err = s.SignIn.Logins.End(ctx, stored.LoginDigest)
		}
		if err != nil {
			return err
		}
		return s.SignIn.AppCodes.Save(ctx, stored)
	})
	if err == nil && !granted {
		return Tokens{}, account.ErrBadGrant
	}
	return tokens, err
}

func (s *Apps) openLogin(ctx context.Context, code account.AppCode) (Tokens, error) {
	holder, err := s.SignIn.activeAccount(ctx, code.AccountID)
	if err != nil {
		return Tokens{}, err
	}
	tokens, err := s.SignIn.openLogin(ctx, holder, account.Device{ClientID: code.ClientID, System: code.System})
	tokens.Restored = code.Restored
	return tokens, err
}

// Refresh is [SignIn.Refresh] for the app's own logins.
func (s *Apps) Refresh(ctx context.Context, actor access.Actor, clientID string, token account.RefreshToken) (Tokens, error) {
	if err := s.checkClient(actor, clientID); err != nil {
		return Tokens{}, err
	}
	return s.SignIn.refresh(ctx, token, clientID)
}

func (s *Apps) checkClient(actor access.Actor, clientID string) error {
	if err := actor.Check(access.SignIn); err != nil {
		return err
	}
	if !s.Listed.Has(clientID) {
		return account.ErrUnknownApp
	}
	return nil
}
