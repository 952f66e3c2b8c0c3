package web

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"lastcall/platform/telemetry"
)

// unmatched is the route of every request that has none, so that strangers cannot add series.
const unmatched = "unmatched"

var (
	requestSeconds = promauto.NewHistogramVec(prometheus.HistogramOpts{
		Name: "lastcall_http_request_duration_seconds", Help: "Time to answer a request; for a stream, to begin.",
		Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10},
	}, []string{"method", "route", "status"})

	wellFormedRequestID = regexp.MustCompile(`^[0-9A-Za-z_-]{1,64}$`)
)

// observe gives a request its id, span, measurement and log line. They name the route's pattern
// and never the address, whose query may hold a sign-in code or a search.
func (s *Server) observe(c *fiber.Ctx) error {
	started, ctx := time.Now(), c.UserContext()
	span := trace.SpanFromContext(ctx)
	if !isProbe(c.Path()) {
		ctx, span = telemetry.Start(telemetry.Resume(ctx, c.Get(telemetry.TraceparentHeader)), c.Method(), trace.SpanKindServer)
		defer span.End()
		id := requestID(c, span)
		c.Set(fiber.HeaderXRequestID, id)
		ctx = telemetry.WithRequestID(ctx, id)
		c.SetUserContext(ctx)
	}

	var route string
	if err := c.Next(); err != nil {
		if isUnmatched(err) {
			route = unmatched
		}
		if err := s.answerError(c, err); err != nil {
			return err
		}
	}
	method, route, status, took := c.Method(), cmp.Or(route, c.Route().Path), c.Response().StatusCode(), time.Since(started)

	requestSeconds.WithLabelValues(method, route, strconv.Itoa(status)).Observe(took.Seconds())
	if span.IsRecording() {
		span.SetName(method + " " + route)
		span.SetAttributes(attribute.String("http.route", route))
		telemetry.NoteHTTP(ctx, method, status)
		if status >= http.StatusInternalServerError {
			span.SetStatus(codes.Error, "")
		}
	}
	level := slog.LevelInfo
	if !strings.HasPrefix(c.Path(), "/api/") {
		level = slog.LevelDebug
	}
	s.log.LogAttrs(ctx, level, "request",
		slog.String("method", method), slog.String("route", route), slog.Int("status", status), slog.Int64("duration_ms", took.Milliseconds()))
	return nil
}

// requestID keeps the id that a proxy or client has given, unless it could smuggle text into the logs.
func requestID(c *fiber.Ctx, span trace.Span) string {
	if id := c.Get(fiber.HeaderXRequestID); wellFormedRequestID.MatchString(id) {
		return id
	}
	return span.SpanContext().SpanID().String()
}

func isUnmatched(err error) bool {
	refusal, ok := errors.AsType[*fiber.Error](err)
	return ok && (refusal.Code == http.StatusNotFound || refusal.Code == http.StatusMethodNotAllowed)
}

func isProbe(path string) bool {
	return path == "/livez" || path == "/readyz" || path == "/health" || path == "/metrics"
}
