// Package telemetry is what a service tells about itself: logs, metrics and traces.
package telemetry

import (
	"context"
	"log/slog"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
)

// flushDeadline bounds the wait, at exit, for a collector that does not answer.
const flushDeadline = 3 * time.Second

// Config turns the export of spans on. The SDK reads these and the other OTEL_* variables for itself.
type Config struct {
	Endpoint       string `env:"OTEL_EXPORTER_OTLP_ENDPOINT"`
	TracesEndpoint string `env:"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"`
}

// Service names the process in its traces.
type Service string

// Tracing stands for the process's tracer, which is global.
type Tracing struct{}

// StartTracing installs the tracer, and returns a function that sends the last spans.
// Without an endpoint spans are not recorded, but still have the ids that tie log lines together.
func StartTracing(cfg Config, service Service, log *slog.Logger) (Tracing, func(), error) {
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { log.Warn("tracing failed", "error", err) }))
	options, err := cfg.options(service)
	if err != nil {
		return Tracing{}, nil, err
	}
	provider := sdk.NewTracerProvider(options...)
	otel.SetTracerProvider(provider)
	return Tracing{}, func() {
		ctx, cancel := context.WithTimeout(context.Background(), flushDeadline)
		defer cancel()
		if err := provider.Shutdown(ctx); err != nil {
			otel.Handle(err)
		}
	}, nil
}

func (c Config) options(service Service) ([]sdk.TracerProviderOption, error) {
	if c.Endpoint == "" && c.TracesEndpoint == "" {
		return []sdk.TracerProviderOption{sdk.WithSampler(sdk.ParentBased(sdk.NeverSample()))}, nil
	}
	exporter, err := otlptracehttp.New(context.Background())
	if err != nil {
		return nil, err
	}
	about, err := resource.New(context.Background(),
		resource.WithAttributes(attribute.String("service.name", string(service))), resource.WithHost(), resource.WithFromEnv())
	return []sdk.TracerProviderOption{sdk.WithBatcher(exporter), sdk.WithResource(about)}, err
}
