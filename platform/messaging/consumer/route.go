// Package consumer turns a typed handler into one that has its effect once, and sets aside what it cannot handle.
package consumer

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/ThreeDotsLabs/watermill/message"
	"go.opentelemetry.io/otel/propagation"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/envelope"
)

// Route is the handler of one topic.
type Route struct {
	Topic  string
	handle func(ctx context.Context, payload []byte) error
}

// Handle routes a topic's JSON payloads to handle, which runs in the transaction that records the event as processed.
// An error of fault.KindInvalid or fault.KindMalformed is terminal: it makes a dead letter without a retry.
func Handle[T any](topic string, handle func(context.Context, T) error) Route {
	return Route{Topic: topic, handle: func(ctx context.Context, payload []byte) error {
		var event T
		if err := json.Unmarshal(payload, &event); err != nil {
			return malformed("the value is not this topic's JSON: %v", err)
		}
		return handle(ctx, event)
	}}
}

func (r Route) serve(msg *message.Message) ([]*message.Message, error) {
	if version := msg.Metadata.Get(envelope.SchemaVersion); version != envelope.CurrentVersion {
		return nil, malformed("unknown %s %.20q", envelope.SchemaVersion, version)
	}
	ctx := propagation.TraceContext{}.Extract(msg.Context(), propagation.MapCarrier(msg.Metadata))
	return nil, r.handle(ctx, msg.Payload)
}

func malformed(format string, args ...any) error {
	return fault.New(fault.KindMalformed, "malformed_event", fmt.Sprintf(format, args...))
}

func terminal(err error) bool {
	kind := fault.KindOf(err)
	return kind == fault.KindMalformed || kind == fault.KindInvalid
}
