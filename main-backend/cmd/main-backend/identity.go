package main

import (
	"errors"
	"time"

	"github.com/google/wire"

	"lastcall/main-backend/internal/adapters/httpapi/identityhttp"
	"lastcall/main-backend/internal/adapters/httpapi/privacyhttp"
	"lastcall/main-backend/internal/adapters/oauth"
	"lastcall/main-backend/internal/adapters/pages"
	"lastcall/main-backend/internal/adapters/pgstore/identitypg"
	"lastcall/main-backend/internal/adapters/tokens"
	"lastcall/main-backend/internal/app/identity"
	"lastcall/main-backend/internal/domain/account"
	"lastcall/main-backend/internal/ports/identityports"
	"lastcall/platform/convert"
	"lastcall/platform/jobs"
	"lastcall/platform/service"
	"lastcall/platform/web"
)

type identityConfig struct {
	Signer   tokens.Config
	OAuth    oauth.Config
	Cookies  identityhttp.CookieConfig
	AppLinks identityhttp.AppLinks

	Apps account.Apps `env:"APP_CLIENTS"`

	AccessTokenLifetime  time.Duration `env:"ACCESS_TOKEN_LIFETIME" envDefault:"15m"`
	RefreshTokenLifetime time.Duration `env:"REFRESH_TOKEN_LIFETIME" envDefault:"720h"`
	RefreshGrace         time.Duration `env:"REFRESH_GRACE" envDefault:"1m" least:"0"`
	UnlinkBackoff        time.Duration `env:"UNLINK_BACKOFF" envDefault:"5m"`
}

func (c identityConfig) validate(shared service.Config) error {
	problems := []error{c.OAuth.Apple.Validate()}
	if c.OAuth.Kakao.ClientID != "" {
		problems = append(problems, shared.CheckSecret("OAUTH_KAKAO_ADMIN_KEY", c.OAuth.KakaoAdminKey))
	}
	for prefix, provider := range map[string]oauth.Credentials{
		"OAUTH_GOOGLE_": c.OAuth.Google, "OAUTH_KAKAO_": c.OAuth.Kakao, "OAUTH_NAVER_": c.OAuth.Naver,
	} {
		if provider.ClientID != "" {
			problems = append(problems, shared.CheckSecret(prefix+"CLIENT_SECRET", provider.ClientSecret))
		}
	}
	return errors.Join(problems...)
}

var identitySet = wire.NewSet(
	wire.FieldsOf(new(identityConfig), "Signer", "OAuth", "Cookies", "AppLinks", "Apps"), tokenLifetimes, unlinkBackoff, offeredProviders, pagesServed, adminNames,

	wire.Struct(new(identity.App), "*"),
	wire.Struct(new(identity.Accounts), "*"),
	wire.Struct(new(identity.Apps), "*"),
	wire.Struct(new(identity.Blocks), "*"),
	wire.Struct(new(identity.Logins), "*"),
	wire.Struct(new(identity.Operators), "*"),
	wire.Struct(new(identity.SignIn), "*"),
	wire.Struct(new(identity.Unlinker), "*"),
	wire.Struct(new(identity.Updater), "*"),
	wire.Struct(new(identityhttp.Routes), "*"),
	wire.Struct(new(identityhttp.Browsers), "*"),

	wire.Struct(new(identitypg.Accounts), "*"), wire.Bind(new(identityports.Accounts), new(*identitypg.Accounts)),
	wire.Struct(new(identitypg.AppCodes), "*"), wire.Bind(new(identityports.AppCodes), new(*identitypg.AppCodes)),
	wire.Struct(new(identitypg.Blocks), "*"), wire.Bind(new(identityports.Blocks), new(*identitypg.Blocks)),
	wire.Struct(new(identitypg.Customers), "*"), wire.Bind(new(identityports.Customers), new(*identitypg.Customers)),
	wire.Struct(new(identitypg.Operators), "*"), wire.Bind(new(identityports.Operators), new(*identitypg.Operators)),
	wire.Struct(new(identitypg.Logins), "*"), wire.Bind(new(identityports.Logins), new(*identitypg.Logins)),
	wire.Struct(new(identitypg.Profiles), "*"), wire.Bind(new(identityports.Profiles), new(*identitypg.Profiles)),
	wire.Struct(new(identitypg.Unlinks), "*"), wire.Bind(new(identityports.Unlinks), new(*identitypg.Unlinks)),
	wire.Struct(new(identitypg.PersonalData), "*"), wire.Bind(new(identityports.AccountErasure), new(*identitypg.PersonalData)),
	oauth.New, wire.Bind(new(identityports.IdentityProviders), new(*oauth.Providers)),
	wire.Bind(new(privacyhttp.Disconnections), new(*oauth.Providers)),
	tokens.NewSigner, wire.Bind(new(identityports.AccessTokens), new(*tokens.Signer)),
)

func identityJobs(a *identity.App) []jobs.Job {
	return []jobs.Job{
		{Name: "end provider links", Pass: a.Unlinker.EndLinks},
		{Name: "prune logins", Every: pruneEvery, Pass: a.SignIn.Prune},
		{Name: "forget who was blocked", Every: pruneEvery, Pass: a.Blocks.DropMarks},
	}
}

func tokenLifetimes(c identityConfig) identity.Lifetimes {
	return identity.Lifetimes{Access: c.AccessTokenLifetime, Refresh: c.RefreshTokenLifetime, Grace: c.RefreshGrace}
}

func unlinkBackoff(c identityConfig) identity.UnlinkBackoff {
	return identity.UnlinkBackoff(c.UnlinkBackoff)
}

func offeredProviders(providers *oauth.Providers) identityhttp.OfferedProviders {
	return providers.Offered()
}

func pagesServed(c pages.Config) identityhttp.PagesServed { return identityhttp.PagesServed(c.Enabled) }

func adminNames(c service.Config) identity.AdminNames {
	return convert.Slice(c.HTTP.OperatorTokens, func(token web.OperatorToken) string { return token.Name })
}
