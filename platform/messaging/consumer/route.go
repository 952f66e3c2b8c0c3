// Package consumer turns a typed handler into one that has its effect once, and sets aside what it cannot handle.
package consumer

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/ThreeDotsLabs/watermill/message/router/middleware"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/telemetry"
)

// Route is the handler of one topic.
type Route struct {
	Topic   string
	prepare func(ctx context.Context, payload []byte) (done bool, err error)
	handle  func(ctx context.Context, payload []byte) error
}

// Handle routes a topic's JSON payloads to handle, which runs in the transaction that records the event as processed.
// An error of fault.KindInvalid or fault.KindMalformed is terminal: it makes a dead letter without a retry.
func Handle[T any](topic string, handle func(context.Context, T) error) Route {
	return Route{Topic: topic, handle: decoding(handle)}
}

// Prepared returns the route with a step that runs before each attempt's transaction, and so may make remote calls.
// It also runs for an event that turns out to be a repeat. If it finds that the event can never have an effect, there is no transaction.
func Prepared[T any](route Route, prepare func(context.Context, T) (done bool, err error)) Route {
	route.prepare = func(ctx context.Context, payload []byte) (done bool, err error) {
		err = decoding(func(ctx context.Context, event T) (err error) {
			done, err = prepare(ctx, event)
			return err
		})(ctx, payload)
		return done, err
	}
	return route
}

// Deliver runs the route's steps on a payload, without a broker, a transaction or a check for repeats.
func (r Route) Deliver(ctx context.Context, payload []byte) error {
	if r.prepare != nil {
		if done, err := r.prepare(ctx, payload); err != nil || done {
			return err
		}
	}
	return r.handle(ctx, payload)
}

func decoding[T any](step func(context.Context, T) error) func(context.Context, []byte) error {
	return func(ctx context.Context, payload []byte) error {
		var event T
		if err := json.Unmarshal(payload, &event); err != nil {
			return malformed("the value is not this topic's JSON: %v", err)
		}
		return step(ctx, event)
	}
}

// traced is outermost, so that the log lines of failed attempts and dead letters are in the event's trace too.
func (r Route) traced(next message.HandlerFunc) message.HandlerFunc {
	name := "process " + r.Topic
	return func(msg *message.Message) ([]*message.Message, error) {
		ctx, span := telemetry.Start(telemetry.Resume(msg.Context(), msg.Metadata.Get(telemetry.TraceparentHeader)), name, trace.SpanKindConsumer)
		msg.SetContext(ctx)
		_, err := next(msg)
		if msg.Metadata.Get(middleware.ReasonForPoisonedKey) != "" {
			span.SetStatus(codes.Error, "dead letter")
		}
		telemetry.End(span, err)
		return nil, err
	}
}

// preparation leaves an event with a bad envelope to the steps that name what is wrong with it.
func (r Route) preparation(next message.HandlerFunc) message.HandlerFunc {
	return func(msg *message.Message) ([]*message.Message, error) {
		if _, err := eventID(msg); err == nil && r.prepare != nil && msg.Metadata.Get(envelope.SchemaVersion) == envelope.CurrentVersion {
			ctx, cancel := context.WithTimeout(msg.Context(), handlerDeadline)
			defer cancel()
			if done, err := r.prepare(ctx, msg.Payload); err != nil || done {
				return nil, err
			}
		}
		return next(msg)
	}
}

func (r Route) serve(msg *message.Message) ([]*message.Message, error) {
	if version := msg.Metadata.Get(envelope.SchemaVersion); version != envelope.CurrentVersion {
		return nil, malformed("unknown %s %.20q", envelope.SchemaVersion, version)
	}
	return nil, r.handle(msg.Context(), msg.Payload)
}

func malformed(format string, args ...any) error {
	return fault.New(fault.KindMalformed, "malformed_event", fmt.Sprintf(format, args...))
}

func terminal(err error) bool {
	kind := fault.KindOf(err)
	return kind == fault.KindMalformed || kind == fault.KindInvalid
}
