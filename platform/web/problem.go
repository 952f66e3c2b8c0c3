package web

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"

	"lastcall/platform/fault"
)

const (
	problemType = "application/problem+json"
	// maxFieldErrors keeps the answer to a huge, wrong list small.
	maxFieldErrors = 100
)

// Problem is an error as RFC 9457 describes it.
type Problem struct { //nolint:errname // The RFC's name, and the schema's in the API document.
	Title  string         `json:"title"`
	Status int            `json:"status"`
	Code   string         `json:"code" doc:"Stable; branch on this"`
	Detail string         `json:"detail"`
	Errors []FieldProblem `json:"errors,omitempty"`
	About  string         `json:"about,omitempty" doc:"The id of the order whose pickup code was refused"`

	retryAfterSeconds int
}

// FieldProblem names a bad field. It never repeats the value, which may be a secret.
type FieldProblem struct {
	Field   string `json:"field" example:"lines[0].quantity"`
	Message string `json:"message"`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements huma.StatusError.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements huma.ContentTypeFilter.
func (p *Problem) ContentType(string) string { return problemType }

// GetHeaders implements huma.HeadersError.
func (p *Problem) GetHeaders() http.Header {
	headers := http.Header{}
	if p.retryAfterSeconds > 0 {
		headers.Set("Retry-After", strconv.Itoa(p.retryAfterSeconds))
	}
	if p.Status == http.StatusUnauthorized {
		headers.Set("WWW-Authenticate", "Bearer")
	}
	return headers
}

var statusOfKind = map[fault.Kind]int{
	fault.KindMalformed:       http.StatusBadRequest,
	fault.KindInvalid:         http.StatusUnprocessableEntity,
	fault.KindUnauthenticated: http.StatusUnauthorized,
	fault.KindForbidden:       http.StatusForbidden,
	fault.KindNotFound:        http.StatusNotFound,
	fault.KindConflict:        http.StatusConflict,
	fault.KindOutdated:        http.StatusPreconditionFailed,
	fault.KindTooLarge:        http.StatusRequestEntityTooLarge,
	fault.KindUnsupported:     http.StatusUnsupportedMediaType,
	fault.KindRateLimited:     http.StatusTooManyRequests,
	fault.KindUnavailable:     http.StatusServiceUnavailable,
}

// codeOfStatus names the refusals that Fiber and huma make before any handler runs.
var codeOfStatus = map[int]string{
	http.StatusBadRequest:                  "malformed_request",
	http.StatusNotFound:                    "route_not_found",
	http.StatusMethodNotAllowed:            "method_not_allowed",
	http.StatusRequestTimeout:              "request_timeout",
	http.StatusRequestEntityTooLarge:       "too_large",
	http.StatusUnsupportedMediaType:        "unsupported_media_type",
	http.StatusUnprocessableEntity:         "invalid_input",
	http.StatusRequestHeaderFieldsTooLarge: "too_large",
}

// ExplainErrors has explain turn other errors than a fault.Error into one, where it can. The rest are answered as internal.
func (s *Server) ExplainErrors(explain func(error) (*fault.Error, bool)) { s.explain = explain }

// problemOf is the one place where an error becomes an answer.
func (s *Server) problemOf(ctx context.Context, err error) *Problem {
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok && s.explain != nil {
		refusal, ok = s.explain(err)
	}
	if !ok && errors.Is(ctx.Err(), context.Canceled) {
		refusal, ok = fault.Unavailable("the database", err), true
	}
	if !ok || refusal.Kind == fault.KindInternal {
		s.log.ErrorContext(ctx, "request failed", "error", err)
		return internalProblem()
	}
	if refusal.Kind == fault.KindUnavailable {
		s.log.WarnContext(ctx, "dependency unavailable", "error", err)
	}
	problem := newProblem(statusOfKind[refusal.Kind], refusal.Code, refusal.Message)
	problem.About = refusal.About
	problem.retryAfterSeconds = int(math.Ceil(refusal.RetryAfter.Seconds()))
	for _, field := range refusal.Fields {
		problem.Errors = append(problem.Errors, FieldProblem{Field: field.Name, Message: field.Message})
	}
	return problem
}

func newProblem(status int, code, detail string) *Problem {
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: detail}
}

func internalProblem() *Problem {
	return newProblem(http.StatusInternalServerError, "internal", "something went wrong on our side")
}

// answerError answers for what fails outside a handler: in a guard, in routing or in reading the request.
func (s *Server) answerError(c *fiber.Ctx, err error) error {
	var problem *Problem
	if early, ok := errors.AsType[*fiber.Error](err); ok {
		// Its message is left out, because fasthttp quotes the request in it, tokens included.
		problem = newProblem(early.Code, cmp.Or(codeOfStatus[early.Code], "internal"), strings.ToLower(http.StatusText(early.Code)))
		if conn, ok := c.Context().Conn().(*clientConn); ok {
			conn.explain(problem)
		}
	} else {
		problem = s.problemOf(c.UserContext(), err)
	}
	for name, values := range problem.GetHeaders() {
		c.Set(name, values[0])
	}
	return c.Status(problem.Status).JSON(problem, problemType)
}
