package httpapi

import (
	"context"
	"errors"

	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
	"lastcall/platform/web"
)

var errCallerSignedOut = fault.Conflict("signed_out", "the caller's login has ended")

// Callers makes the groups of routes for each kind of caller. A group checks credentials, and names the caller for Actor.
// It also refuses the wrong role before the input is read. What a caller may do is decided by the use case.
// Each method takes the routes' heading in the API document.
type Callers struct {
	server *web.Server
	signIn *identity.SignIn
	keys   *staff.Keys
}

// Public routes ignore any token.
func (c Callers) Public(tag string) web.Group { return named(c.server.Public(tag), accountActor) }

// Root is for public routes whose address a standard fixes, outside /api/v1.
func (c Callers) Root(tag string) web.Group { return c.server.Probes().Tagged(tag) }

// Visitors are anyone, and are known if they have a valid token.
func (c Callers) Visitors(tag string) web.Group { return named(c.server.Visitors(tag), accountActor) }

// Accounts are signed in and active, and have one of the roles if any is given.
// A withdrawn account and an ended login are refused at once, although the access token has not expired.
func (c Callers) Accounts(tag string, roles ...accesstoken.Role) web.Group {
	return c.Tokens(tag, roles...).Guarded(c.readAccount)
}

func (c Callers) readAccount(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
	if Actor(ctx).Role == access.APIKey {
		return context.WithValue(ctx, accountKey{}, account.State{Language: account.Korean}), nil
	}
	state, err := c.signIn.Authenticate(ctx, Actor(ctx))
	return context.WithValue(ctx, accountKey{}, state), err
}

func (c Callers) Customers(tag string) web.Group { return c.Accounts(tag, accesstoken.Customer) }

// Sellers are seller accounts and API keys. For a key, Account has nothing but a language.
func (c Callers) Sellers(tag string) web.Group {
	keys := web.Keys{Prefix: team.KeyPrefix, Find: func(ctx context.Context, digest []byte) (uuid.UUID, error) {
		return c.keys.Authenticate(ctx, access.Actor{Role: access.Visitor}, digest)
	}}
	return named(c.server.AccountsOrKeys(tag, keys, accesstoken.Seller), accountActor).Guarded(c.readAccount)
}

// Logins is Accounts for the routes that a withdrawn account may use too.
func (c Callers) Logins(tag string) web.Group {
	return c.Tokens(tag).Guarded(func(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
		return ctx, c.signIn.CheckLogin(ctx, Actor(ctx))
	})
}

// Tokens checks only the access token, for a use case that checks the login itself.
func (c Callers) Tokens(tag string, roles ...accesstoken.Role) web.Group {
	return named(c.server.Accounts(tag, roles...), accountActor)
}

func (c Callers) Operators(subject string) web.Group {
	return named(c.server.Operators(subject, web.AnyOperator), func(ctx context.Context) access.Actor {
		operator := web.Operator(ctx)
		return access.Actor{Role: access.Role(operator.Role), Name: operator.Name}
	})
}

// Webhooks name no actor. Their handler does, once it has checked the signature.
func (c Callers) Webhooks(tag string) web.Group { return c.server.Webhooks(tag) }

// PaymentBackend may name the login of the person for whom it calls, which must not have ended.
// A 401 for that would tell it that its own token is wrong.
func (c Callers) PaymentBackend() web.Group {
	group := named(c.server.Internal(), func(context.Context) access.Actor { return access.Actor{Role: access.PaymentBackend} })
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		err := c.signIn.CheckLogin(ctx, access.Actor{Role: access.Visitor, Login: account.LoginID(request.Query("login"))})
		if errors.Is(err, account.ErrSignedOut) {
			err = errCallerSignedOut
		}
		return ctx, err
	})
}

type (
	actorKey   struct{}
	accountKey struct{}
)

// Actor returns the caller.
func Actor(ctx context.Context) access.Actor {
	actor, _ := ctx.Value(actorKey{}).(access.Actor)
	return actor
}

// Account returns the caller's account, as a group of Accounts has read it.
func Account(ctx context.Context) account.State {
	state, _ := ctx.Value(accountKey{}).(account.State)
	return state
}

func named(group web.Group, actor func(context.Context) access.Actor) web.Group {
	return group.Guarded(func(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
		return context.WithValue(ctx, actorKey{}, actor(ctx)), nil
	})
}

var roleOfToken = map[accesstoken.Role]access.Role{accesstoken.Customer: access.Customer, accesstoken.Seller: access.Seller}

func accountActor(ctx context.Context) access.Actor {
	if id := web.APIKey(ctx); id != uuid.Nil {
		return access.Actor{Role: access.APIKey, KeyID: id}
	}
	token := web.Account(ctx)
	if token.ID == uuid.Nil {
		return access.Actor{Role: access.Visitor}
	}
	return access.Actor{Role: roleOfToken[token.Role], AccountID: token.ID, Login: account.LoginID(token.Login)}
}
