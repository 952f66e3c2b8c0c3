package web

import (
	"context"
	"crypto/subtle"
	"errors"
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

	accountScheme  = "account"
	operatorScheme = "operator"
)

// ErrCSRF refuses a browser's write that lacks CSRFHeader.
var ErrCSRF = fault.New(fault.KindForbidden, "csrf_header_missing", "a request with cookies needs the header "+CSRFHeader)

var errWrongRole = fault.New(fault.KindForbidden, "wrong_role", "this account's role may not use this route")

type (
	accountKey  struct{}
	operatorKey struct{}
)

// Public is for routes under /api/v1 that anyone may call.
func (s *Server) Public(tag string) Group {
	return Group{server: s, prefix: "/api/v1", tag: tag}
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
	})
}

// Account returns the caller of a route of an Accounts group.
func Account(ctx context.Context) accesstoken.Account {
	account, _ := ctx.Value(accountKey{}).(accesstoken.Account)
	return account
}

func (s *Server) identify(request *fiber.Ctx) (accesstoken.Account, error) {
	if token := bearer(request); token != "" {
		return s.accounts.Verify(token)
	}
	account, err := s.accounts.Verify(request.Cookies(AccessCookie))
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

// OperatorToken is written as "name:token".
type OperatorToken struct {
	Name  string
	Token string
}

// UnmarshalText reads the token from a setting.
func (t *OperatorToken) UnmarshalText(text []byte) error {
	t.Name, t.Token, _ = strings.Cut(strings.TrimSpace(string(text)), ":")
	if t.Name == "" || t.Token == "" {
		return errors.New("an operator token is a name, a colon and the token")
	}
	return nil
}

// Operators is for routes under /api/ops.
func (s *Server) Operators() Group {
	group := Group{server: s, prefix: "/api/ops", tag: "Operations", scheme: operatorScheme}
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		for _, operator := range s.cfg.OperatorTokens {
			if presents(request, operator.Token) {
				return context.WithValue(ctx, operatorKey{}, operator.Name), nil
			}
		}
		return ctx, accesstoken.ErrInvalid
	})
}

// Operator returns the name of the caller of a route of the Operators group.
func Operator(ctx context.Context) string {
	name, _ := ctx.Value(operatorKey{}).(string)
	return name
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
