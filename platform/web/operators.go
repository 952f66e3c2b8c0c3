package web

import (
	"context"
	"errors"
	"strings"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/accesstoken"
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

// Operators is for routes under /api/ops. The subject is their heading in the API document.
func (s *Server) Operators(subject string) Group {
	group := Group{server: s, prefix: "/api/ops", tag: "Operator: " + subject, scheme: operatorScheme}
	return group.Guarded(func(ctx context.Context, request *fiber.Ctx) (context.Context, error) {
		for _, operator := range s.cfg.OperatorTokens {
			if presents(request, operator.Token) {
				return context.WithValue(ctx, operatorKey{}, operatorCall{name: operator.Name, request: request}), nil
			}
		}
		return ctx, accesstoken.ErrInvalid
	})
}

type operatorCall struct {
	name    string
	request *fiber.Ctx
}

// Operator returns the name of the caller of a route of the Operators group.
func Operator(ctx context.Context) string {
	call, _ := ctx.Value(operatorKey{}).(operatorCall)
	return call.name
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
	return s.operatorLog(ctx, call.name, call.request.Method()+" "+call.request.Path(), input, handle)
}
