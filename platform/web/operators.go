package web

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/accesstoken"
	"lastcall/platform/fault"
)

type operatorKey struct{}

// OperatorToken is written as "name:token".
type OperatorToken struct {
	Name  string
	Token string
}

// UnmarshalText reads the token from a setting.
func (t *OperatorToken) UnmarshalText(text []byte) error {
	t.Name, t.Token, _ = strings.Cut(string(text), ":")
	if t.Name == "" || t.Token == "" {
		return errors.New("an operator token is a name, a colon and the token")
	}
	return nil
}

// Permission is a row of main-backend's permission table.
type Permission string

// AnyOperator is for routes that every role may use, or whose use case checks a permission itself.
const AnyOperator Permission = ""

const administrator = "admin"

var errNotPermitted = fault.New(fault.KindForbidden, "wrong_role", "this operator's role may not do this")

// SignedInOperator is whoever has the token.
type SignedInOperator struct {
	Name        string       `json:"name"`
	Role        string       `json:"role" enum:"support,finance,admin"`
	Permissions []Permission `json:"permissions,omitempty" doc:"Left out for an administrator, who has all"`
}

// OperatorDirectory finds an operator who is not in the settings, by the SHA-256 of their token.
type OperatorDirectory func(ctx context.Context, tokenDigest []byte) (SignedInOperator, error)

// FindOperatorsIn admits the directory's operators too. It is asked on each request, so a revocation acts at once.
func (s *Server) FindOperatorsIn(directory OperatorDirectory) { s.operatorDirectory = directory }

// Operators is for routes under /api/ops. The subject is their heading in the API document.
func (s *Server) Operators(subject string, needed Permission) Group {
	group := Group{server: s, prefix: "/api/ops", tag: "Operator: " + subject, scheme: operatorScheme}
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		operator, err := s.identifyOperator(ctx, request)
		if err == nil && needed != AnyOperator && operator.Role != administrator && !slices.Contains(operator.Permissions, needed) {
			err = errNotPermitted
		}
		return context.WithValue(ctx, operatorKey{}, operatorCall{operator: operator, request: request}), err
	})
}

// identifyOperator needs no database for the tokens in the settings, so an administrator can work during any outage.
func (s *Server) identifyOperator(ctx context.Context, request *fiber.Ctx) (SignedInOperator, error) {
	for _, operator := range s.cfg.OperatorTokens {
		if presents(request, operator.Token) {
			return SignedInOperator{Name: operator.Name, Role: administrator}, nil
		}
	}
	if bearer(request) == "" || s.operatorDirectory == nil {
		return SignedInOperator{}, accesstoken.ErrInvalid
	}
	digest := sha256.Sum256([]byte(bearer(request)))
	operator, err := s.operatorDirectory(ctx, digest[:])
	if fault.KindOf(err) == fault.KindNotFound {
		err = accesstoken.ErrInvalid
	}
	return operator, err
}

type operatorCall struct {
	operator SignedInOperator
	request  *fiber.Ctx
}

// Operator returns the caller of a route of the Operators group.
func Operator(ctx context.Context) SignedInOperator {
	call, _ := ctx.Value(operatorKey{}).(operatorCall)
	return call.operator
}

// OperatorLog records an operator's write, and runs it.
type OperatorLog func(ctx context.Context, operator, action, input string, write func() error) error

// LogOperators records every write under /api/ops.
func (s *Server) LogOperators(log OperatorLog) { s.operatorLog = log }

// recordIfOperator is on the path of every handler, so that a new route cannot forget it.
func (s *Server) recordIfOperator(ctx context.Context, route Route, handle func() error) error {
	call, ok := ctx.Value(operatorKey{}).(operatorCall)
	if !ok || s.operatorLog == nil || isRead(call.request) {
		return handle()
	}
	input := strings.ToValidUTF8(strings.ReplaceAll(string(call.request.Body()), "\x00", ""), "")
	if route.SecretBody {
		input = ""
	}
	return s.operatorLog(ctx, call.operator.Name, call.request.Method()+" "+call.request.Path(), input, handle)
}
