package web

import (
	"context"
	"net/http"

	"lastcall/platform/health"
)

type healthOutput struct {
	Status int
	Body   health.Report
}

// Liveness is the answer of /livez.
type Liveness struct {
	Status health.Status `json:"status"`
}

// ServeHealth adds /health and /livez.
func (s *Server) ServeHealth(monitor *health.Monitor) {
	probes := Group{server: s, tag: "Health"}
	JSON(probes, Route{ID: "getLiveness", Pattern: "GET /livez", Summary: "Check that the process answers"},
		func(context.Context, *struct{}) (Liveness, error) { return Liveness{Status: health.OK}, nil })

	Custom(probes, Route{ID: "getHealth", Pattern: "GET /health", Summary: "Report on dependencies, breakers and messaging"},
		func(ctx context.Context, _ *struct{}) (*healthOutput, error) {
			out := &healthOutput{Status: http.StatusOK, Body: monitor.Report(ctx)}
			if out.Body.Status == health.Down {
				out.Status = http.StatusServiceUnavailable
			}
			return out, nil
		})
}
