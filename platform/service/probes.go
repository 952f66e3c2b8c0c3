package service

import (
	"context"
	"log/slog"
	"net/http"

	"lastcall/platform/health"
	"lastcall/platform/peer"
	"lastcall/platform/telemetry"
	"lastcall/platform/web"
)

type probeOutput[T any] struct {
	Status int
	Body   T
}

// Liveness is the answer of /livez and /readyz.
type Liveness struct {
	Status health.Status `json:"status"`
}

// ServeHealth adds /livez, /readyz, /health and /metrics, which has the gauges of the monitor and the sources.
func ServeHealth(s *web.Server, monitor *health.Monitor, log *slog.Logger, sources ...telemetry.Source) {
	probes := s.Probes()
	web.JSON(probes, web.Route{ID: "getLiveness", Pattern: "GET /livez", Summary: "Check that the process answers"},
		func(context.Context, *struct{}) (Liveness, error) { return Liveness{Status: health.OK}, nil })

	web.Custom(probes, web.Route{ID: "getReadiness", Pattern: "GET /readyz", Summary: "Check that the process is not shutting down"},
		func(context.Context, *struct{}) (*probeOutput[Liveness], error) {
			if s.IsDraining() {
				return &probeOutput[Liveness]{Status: http.StatusServiceUnavailable, Body: Liveness{Status: health.Down}}, nil
			}
			return &probeOutput[Liveness]{Status: http.StatusOK, Body: Liveness{Status: health.OK}}, nil
		})

	web.Empty(s.Internal(), web.Route{ID: "internalPing", Pattern: "GET " + peer.PingPath},
		func(ctx context.Context, _ *struct{}) error { return monitor.Vital(ctx) })

	s.ServeUncached("/metrics", telemetry.MetricsHandler(log, append(sources, monitor.Gauges)...))

	web.Custom(probes, web.Route{ID: "getHealth", Pattern: "GET /health", Summary: "Report on dependencies, breakers and messaging"},
		func(ctx context.Context, _ *struct{}) (*probeOutput[health.Report], error) {
			out := &probeOutput[health.Report]{Status: http.StatusOK, Body: monitor.Report(ctx)}
			if out.Body.Status == health.Down {
				out.Status = http.StatusServiceUnavailable
			}
			return out, nil
		})
}
