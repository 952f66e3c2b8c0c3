package web

import (
	"context"
	"crypto/subtle"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
)

const (
	// AccessCookie carries a browser's access token.
	AccessCookie = "lastcall_access"
	// CSRFHeader must come with a write that is authenticated by cookie. Another site can
	// only send it after a CORS preflight, which origins outside the allow-list fail.
	CSRFHeader = "X-CSRF-Protection"
	// accountHeader may name the account that a page shows. Tabs share their cookies, which may by now be someone else's.
	accountHeader = "X-Expected-Account"

	publicPrefix   = "/api/v1"
	accountScheme  = "account"
	operatorScheme = "operator"
)

// ErrCSRF refuses a browser's write that lacks CSRFHeader.
var ErrCSRF = fault.New(fault.KindForbidden, "csrf_header_missing", "a request with cookies needs the header "+CSRFHeader)

var (
	errWrongRole      = fault.New(fault.KindForbidden, "wrong_role", "this account's role may not use this route")
	errAccountChanged = fault.Conflict("account_changed", "another account has signed in since; start again")
)

type accountKey struct{}

// Public is for routes under /api/v1 that anyone may call.
func (s *Server) Public(tag string) Group {
	return s.Webhooks(tag).Guarded(s.limitAddress)
}

// Probes is for routes without a prefix, which a load balancer or a monitor calls.
func (s *Server) Probes() Group { return Group{server: s, tag: "Health"} }

// Webhooks is Public without the rate limit, since one sender speaks for every store.
func (s *Server) Webhooks(tag string) Group {
	return Group{server: s, prefix: publicPrefix, tag: tag}
}

// Visitors is Public for routes that do a little more for a caller with a valid token.
func (s *Server) Visitors(tag string) Group {
	return s.Public(tag).Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		account, _ := s.identify(request)
		return context.WithValue(ctx, accountKey{}, account), nil
	})
}

// Accounts is for routes under /api/v1 that need an account: of the given roles, or else of any.
func (s *Server) Accounts(tag string, roles ...accesstoken.Role) Group {
	group := s.Public(tag)
	group.scheme = accountScheme
	for _, role := range roles {
		group.note += "Role: " + string(role) + ". "
	}
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		account, err := s.identify(request)
		if err == nil && len(roles) > 0 && !slices.Contains(roles, account.Role) {
			err = errWrongRole
		}
		return context.WithValue(ctx, accountKey{}, account), err
	}).Guarded(s.limitAccount)
}

// Account returns the caller of a route of an Accounts or Visitors group. It is zero for a stranger.
func Account(ctx context.Context) accesstoken.Account {
	account, _ := ctx.Value(accountKey{}).(accesstoken.Account)
	return account
}

func (s *Server) identify(request *fiber.Ctx) (accesstoken.Account, error) {
	if token := bearer(request); token != "" {
		return s.accounts.Verify(token)
	}
	account, err := s.accounts.Verify(request.Cookies(AccessCookie))
	if expected := request.Get(accountHeader); err == nil && expected != "" && expected != account.ID.String() {
		return accesstoken.Account{}, errAccountChanged
	}
	if err == nil && !isRead(request) && request.Get(CSRFHeader) == "" {
		return accesstoken.Account{}, ErrCSRF
	}
	return account, err
}

// Internal is for routes under /api/internal, which only the other service calls.
func (s *Server) Internal() Group {
	group := Group{server: s, prefix: "/api/internal", hidden: true}
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		for _, token := range s.internalTokens {
			if presents(request, token) {
				return ctx, nil
			}
		}
		return ctx, accesstoken.ErrInvalid
	})
}

func presents(request *fiber.Ctx, token string) bool {
	return token != "" && subtle.ConstantTimeCompare([]byte(bearer(request)), []byte(token)) == 1
}

func bearer(request *fiber.Ctx) string {
	scheme, token, _ := strings.Cut(request.Get(fiber.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
