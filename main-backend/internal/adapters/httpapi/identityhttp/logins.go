package identityhttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) loginRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listLogins", Pattern: "GET /me/logins", Summary: "List the devices that are signed in, newest first"}, r.listLogins)
	web.Empty(g, web.Route{ID: "endLogin", Pattern: "DELETE /me/logins/{login_id}", Summary: "Sign a device out"}, r.endLogin)
}

// Login is a device that is signed in.
type Login struct {
	ID           account.LoginID `json:"id"`
	Current      bool            `json:"current" doc:"Whether this request has come from it"`
	ClientID     *string         `json:"client_id" doc:"Null unless it is an app's"`
	Browser      *string         `json:"browser" example:"Safari"`
	System       *string         `json:"system" example:"iPhone"`
	SignedInAt   *time.Time      `json:"signed_in_at" doc:"Null if it was not recorded"`
	LastActiveAt *time.Time      `json:"last_active_at" doc:"When it last got an access token. Null if it was not recorded"`
}

func (r *Routes) listLogins(ctx context.Context, in *page.Request) (page.List[Login], error) {
	actor := httpapi.Actor(ctx)
	logins, err := r.Logins.List(ctx, actor, *in)
	return page.Map(logins, func(l account.Login) Login {
		return Login{
			ID: l.ID(), Current: l.ID() == actor.Login,
			ClientID: convert.OrNull(l.ClientID), Browser: convert.OrNull(l.Browser), System: convert.OrNull(l.System),
			SignedInAt: convert.Instant(l.CreatedAt), LastActiveAt: convert.Instant(l.RefreshedAt),
		}
	}), err
}

type loginPath struct {
	LoginID account.LoginID `path:"login_id" maxLength:"64"`
}

func (r *Routes) endLogin(ctx context.Context, in *loginPath) error {
	return r.Logins.End(ctx, httpapi.Actor(ctx), in.LoginID)
}
