package httpapi

import (
	"context"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

type operatorQuestion struct {
	TokenDigest []byte `json:"token_digest"`
}

// admitOperators lets both services know the operators who have been added.
func (a *API) admitOperators(server *web.Server) {
	server.FindOperatorsIn(a.findOperator)
	web.JSON(server.Internal(), web.Route{ID: "findOperator", Pattern: "POST /operators/find"},
		func(ctx context.Context, in *struct{ Body operatorQuestion }) (web.SignedInOperator, error) {
			return a.findOperator(ctx, in.Body.TokenDigest)
		})
}

func (a *API) findOperator(ctx context.Context, tokenDigest []byte) (web.SignedInOperator, error) {
	found, err := a.Operators.Authenticate(ctx, access.Actor{Role: access.Visitor}, tokenDigest)
	signedIn := web.SignedInOperator{Name: found.Name, Role: string(found.Role)}
	if found.Role != access.Admin {
		signedIn.Permissions = convert.Slice(found.Role.Permissions(), func(p access.Permission) web.Permission { return web.Permission(p) })
	}
	return signedIn, err
}
