package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humafiber"
	"github.com/gofiber/fiber/v2"
)

// Guard admits or refuses a request before its input is read. It may add to the context.
type Guard func(ctx context.Context, request *fiber.Ctx) (context.Context, error)

// Group is a set of routes with one prefix and one kind of caller.
type Group struct {
	server *Server
	prefix string
	tag    string
	scheme string
	note   string
	hidden bool
	guards []Guard
}

// Guarded returns the group with one more guard, which runs after the others.
func (g Group) Guarded(guard Guard) Group {
	g.guards = append(slices.Clip(g.guards), guard)
	return g
}

// Share is a limited part of a resource, such as the database's connections.
type Share interface {
	// Limit returns a context whose use of the resource stays within the share.
	Limit(ctx context.Context) context.Context
}

// Within returns the group with its requests kept to the share.
func (g Group) Within(share Share) Group {
	return g.Guarded(func(ctx context.Context, _ *fiber.Ctx) (context.Context, error) {
		return share.Limit(ctx), nil
	})
}

// Tagged returns the group under another heading of the API document.
func (g Group) Tagged(tag string) Group {
	g.tag = tag
	return g
}

// Route describes one operation.
type Route struct {
	// ID is the operation's name in generated clients.
	ID string
	// Pattern is a method and a path below the group's prefix: "POST /orders/{order_id}/cancel".
	Pattern string
	Summary string
	// Status is that of success, when it is not 200, or 204 for no body.
	Status int
	// Timeout replaces REQUEST_TIMEOUT. A read that has one also stops when its client leaves.
	Timeout time.Duration
	// UploadBytes, if set, is the limit for a body that is not JSON.
	UploadBytes int
	// Produces is the content type of an answer that is not JSON.
	Produces string
	// StrictQuery refuses an unknown parameter, for a route where a misspelt filter would mislead.
	StrictQuery bool
	// SecretBody keeps the body out of the operators' log.
	SecretBody bool
	// schema describes an answer of the type Produces.
	schema *huma.Schema
}

// JSON adds a route that answers with a JSON body.
func JSON[In, Out any](g Group, route Route, handle func(context.Context, *In) (Out, error)) {
	Custom(g, route, func(ctx context.Context, in *In) (*struct{ Body Out }, error) {
		out, err := handle(ctx, in)
		return &struct{ Body Out }{out}, err
	})
}

// Empty adds a route that answers without a body.
func Empty[In any](g Group, route Route, handle func(context.Context, *In) error) {
	Custom(g, route, func(ctx context.Context, in *In) (*struct{}, error) {
		return &struct{}{}, handle(ctx, in)
	})
}

// Custom adds a route whose output is a huma output struct, with its own status, headers or body.
func Custom[In, Out any](g Group, route Route, handle func(context.Context, *In) (*Out, error)) {
	huma.Register(g.server.api, g.operation(route), func(ctx context.Context, in *In) (*Out, error) {
		var out *Out
		err := g.server.recordIfOperator(ctx, route, func() (err error) {
			out, err = handle(ctx, in)
			return err
		})
		if err != nil {
			return nil, g.server.problemOf(ctx, err)
		}
		return out, nil
	})
}

func (g Group) operation(route Route) huma.Operation {
	method, path, _ := strings.Cut(route.Pattern, " ")
	operation := huma.Operation{
		OperationID:     route.ID,
		Method:          method,
		Path:            g.prefix + path,
		Summary:         route.Summary,
		Description:     g.note,
		DefaultStatus:   route.Status,
		Tags:            []string{g.tag},
		Hidden:          g.hidden,
		MaxBodyBytes:    -1, // The body has been read by then, within its limit and deadline.
		BodyReadTimeout: -1,
		Middlewares:     huma.Middlewares{g.admit(route)},
	}
	operation.RejectUnknownQueryParameters = route.StrictQuery
	// The other service may be a release ahead, and send fields that this one does not know.
	operation.SkipValidateBody = g.hidden
	if route.UploadBytes > 0 {
		g.server.uploads.add(method, operation.Path)
	}
	if route.Produces != "" {
		operation.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{route.Produces: {Schema: route.schema}}}}
		operation.Errors = []int{http.StatusNotFound} // Without a list, huma adds no error answers beside given ones.
	}
	g.listTag()
	if g.scheme != "" {
		operation.Security = []map[string][]string{{g.scheme: {}}}
	}
	return operation
}

// admit gives the request a deadline, since Fiber never cancels its context, and runs the guards.
func (g Group) admit(route Route) func(huma.Context, func(huma.Context)) {
	g = g.Guarded(refuseBadParameters)
	if route.UploadBytes == 0 {
		g = g.Guarded(refuseBadJSON)
	}
	timeout := cmp.Or(route.Timeout, g.server.cfg.RequestTimeout)
	return func(call huma.Context, next func(huma.Context)) {
		request := humafiber.Unwrap(call)
		ctx, cancel := context.WithTimeout(request.UserContext(), timeout)
		defer cancel()
		for _, guard := range g.guards {
			var err error
			if ctx, err = guard(ctx, request); err != nil {
				_ = g.server.answerError(request, err) // A Problem always encodes.
				return
			}
		}
		if conn, ok := request.Context().Conn().(*clientConn); ok && route.Timeout > 0 && isRead(request) {
			defer conn.onHangUp(cancel)()
		}
		handle := func(ctx context.Context) { next(fiberCall{humaContext: huma.WithContext(call, ctx), request: request}) }
		if route.UploadBytes == 0 {
			handle(ctx)
		} else if err := g.server.uploads.receive(ctx, request, route.UploadBytes, timeout, handle); err != nil {
			_ = g.server.answerError(request, err)
		}
	}
}

func isRead(request *fiber.Ctx) bool {
	return request.Method() == http.MethodGet || request.Method() == http.MethodHead
}
