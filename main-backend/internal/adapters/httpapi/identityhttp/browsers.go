package identityhttp

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"lastcall/main-backend/internal/app/identity"
	"lastcall/platform/fault"
	"lastcall/platform/setting"
	"lastcall/platform/web"
)

const (
	stateCookie   = "lastcall_sign_in"
	refreshCookie = "lastcall_refresh"
	authPath      = "/api/v1/auth"
)

// CookieConfig scopes the access cookie.
type CookieConfig struct {
	// Domain is needed when payment-backend has another host name than main-backend.
	Domain string `env:"COOKIE_DOMAIN"`
}

// Browsers holds the rules for clients that keep their tokens in cookies.
type Browsers struct {
	Server  web.Config
	Cookies CookieConfig
	Pages   PagesServed
}

// checkReturnTo allows a path of this site or an address of an allow-listed origin, so that sign-in is no open redirect.
func (b Browsers) checkReturnTo(returnTo string) error {
	target, err := url.Parse(returnTo)
	if returnTo == "" || (err == nil && !strings.Contains(returnTo, `\`) && b.isOurs(returnTo, target)) {
		return nil
	}
	return fault.Invalid("return_to", "must be a path of this site, or an address of an allowed origin")
}

func (b Browsers) isOurs(typed string, target *url.URL) bool {
	if strings.HasPrefix(typed, "/") {
		return !strings.HasPrefix(typed, "//")
	}
	origin := setting.Origin(target.Scheme + "://" + target.Host)
	return origin == b.Server.PublicURL.Origin() || slices.Contains(b.Server.CORSOrigins, origin)
}

func (b Browsers) tokenCookies(tokens identity.Tokens) []http.Cookie {
	access := b.cookie(web.AccessCookie, tokens.Access, "/", tokens.Lifetimes.Access)
	access.Domain = b.Cookies.Domain
	return []http.Cookie{access, b.cookie(refreshCookie, string(tokens.Refresh), authPath, tokens.Lifetimes.Refresh)}
}

// cookie with an empty value deletes the one that the browser has.
func (b Browsers) cookie(name, value, path string, lifetime time.Duration) http.Cookie {
	maxAge := int(lifetime.Seconds())
	if value == "" {
		maxAge = -1
	}
	return http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: maxAge,
		HttpOnly: true, Secure: strings.HasPrefix(string(b.Server.PublicURL), "https://"), SameSite: http.SameSiteLaxMode,
	}
}
