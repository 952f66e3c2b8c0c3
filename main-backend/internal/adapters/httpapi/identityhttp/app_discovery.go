package identityhttp

import (
	"context"

	"lastcall/main-backend/internal/domain/account"
	"lastcall/platform/web"
)

func (r *Routes) discoveryRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getAuthorizationServer", Pattern: "GET /.well-known/oauth-authorization-server",
		Summary: "Get what an OAuth 2 library needs to know"}, r.getAuthorizationServer)
	r.appLinkRoutes(g)
}

// AuthorizationServer is the metadata of RFC 8414.
type AuthorizationServer struct {
	Issuer                string         `json:"issuer"`
	AuthorizationEndpoint string         `json:"authorization_endpoint"`
	TokenEndpoint         string         `json:"token_endpoint"`
	Scopes                []account.Role `json:"scopes_supported"`
	ResponseTypes         []string       `json:"response_types_supported"`
	ResponseModes         []string       `json:"response_modes_supported"`
	GrantTypes            []string       `json:"grant_types_supported"`
	AuthMethods           []string       `json:"token_endpoint_auth_methods_supported"`
	ChallengeMethods      []string       `json:"code_challenge_methods_supported"`
	NamesIssuer           bool           `json:"authorization_response_iss_parameter_supported"`
}

func (r *Routes) getAuthorizationServer(context.Context, *struct{}) (AuthorizationServer, error) {
	base := r.Browsers.Server.PublicURL
	return AuthorizationServer{
		Issuer: string(base), AuthorizationEndpoint: base.Join(authorizePath), TokenEndpoint: base.Join(tokenPath),
		Scopes: []account.Role{account.Customer, account.Seller}, ResponseTypes: []string{"code"}, ResponseModes: []string{"query"},
		GrantTypes: []string{"authorization_code", "refresh_token"}, AuthMethods: []string{"none"}, ChallengeMethods: []string{"S256"}, NamesIssuer: true,
	}, nil
}
