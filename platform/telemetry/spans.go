package telemetry

import (
	"context"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// TraceparentHeader carries a trace from one process to the next, in requests and in events.
const TraceparentHeader = "traceparent"

var tracer = otel.Tracer("lastcall")

// Start begins a span: in the context's trace, or else in a new one.
func Start(ctx context.Context, name string, kind trace.SpanKind, attributes ...attribute.KeyValue) (context.Context, trace.Span) {
	return tracer.Start(ctx, name, trace.WithSpanKind(kind), trace.WithAttributes(attributes...))
}

// End marks the span if it has failed. The error's text stays in the logs, where the trace's id finds it.
func End(span trace.Span, err error) {
	if err != nil {
		span.SetStatus(codes.Error, "")
	}
	span.End()
}

// Call runs a call to a dependency in a span. Outside a recorded trace it has none, or every poll of every job would be a trace.
func Call(ctx context.Context, dependency string, call func(context.Context) error) error {
	if !trace.SpanFromContext(ctx).IsRecording() {
		return call(ctx)
	}
	ctx, span := Start(ctx, "call "+dependency, trace.SpanKindClient)
	err := call(ctx)
	End(span, err)
	return err
}

// NoteHTTP adds an exchange's method and status to the context's span.
func NoteHTTP(ctx context.Context, method string, status int) {
	if span := trace.SpanFromContext(ctx); span.IsRecording() {
		span.SetAttributes(attribute.String("http.request.method", method), attribute.Int("http.response.status_code", status))
	}
}

// Traceparent is the context's place in its trace, as W3C writes it. It is empty outside a trace.
func Traceparent(ctx context.Context) string {
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return carrier[TraceparentHeader]
}

// Resume goes on from a Traceparent. One that is empty or malformed leaves the context as it is.
func Resume(ctx context.Context, traceparent string) context.Context {
	if traceparent == "" {
		return ctx
	}
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{TraceparentHeader: traceparent})
}
