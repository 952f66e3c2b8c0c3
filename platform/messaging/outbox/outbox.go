// Package outbox stores events in the business transaction and relays them to Kafka after it commits.
package outbox

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"

	wsql "github.com/ThreeDotsLabs/watermill-sql/v3/pkg/sql"
	"github.com/ThreeDotsLabs/watermill/components/forwarder"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	"lastcall/platform/health"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// Event is a payload for a topic. It is sent as JSON.
type Event struct {
	Topic   string
	Key     string
	Payload any
}

// Outbox takes a service's events.
type Outbox struct {
	db        *postgres.DB
	committed chan struct{}
}

// New returns the outbox of a database.
func New(db *postgres.DB) *Outbox {
	return &Outbox{db: db, committed: make(chan struct{}, 1)}
}

// Append adds events to the context's transaction. Those of one topic and key are delivered
// in the order of their transactions, provided that each holds a lock on what the key names.
func (o *Outbox) Append(ctx context.Context, events ...Event) error {
	if !postgres.InTransaction(ctx) {
		return postgres.ErrNoTransaction
	}
	byTopic := map[string][]*message.Message{}
	for _, event := range events {
		msg, err := newMessage(ctx, event)
		if err != nil {
			return err
		}
		byTopic[event.Topic] = append(byTopic[event.Topic], msg)
	}
	rows, err := wsql.NewPublisher(boundTx{db: o.db, ctx: ctx}, wsql.PublisherConfig{SchemaAdapter: schema{}}, nil)
	if err != nil {
		return err
	}
	for topic, messages := range byTopic {
		if err := forwarder.NewPublisher(rows, forwarder.PublisherConfig{}).Publish(topic, messages...); err != nil {
			return fmt.Errorf("append to the outbox: %w", err)
		}
		o.db.AfterCommit(ctx, func(context.Context) { signal(o.committed) })
	}
	return nil
}

// Backlog reports what Kafka does not have yet.
func (o *Outbox) Backlog(ctx context.Context) (health.Outbox, error) {
	var backlog health.Outbox
	err := o.db.Conn(ctx).QueryRowContext(ctx,
		"SELECT count(*), coalesce(extract(epoch FROM clock_timestamp() - min(created_at)), 0)::float8 FROM outbox",
	).Scan(&backlog.Pending, &backlog.OldestAgeSeconds)
	return backlog, err
}

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// orderingKey carries a message's topic and key past the forwarder's envelope, which hides its metadata.
type orderingKey struct{}

func newMessage(ctx context.Context, event Event) (*message.Message, error) {
	payload, err := json.Marshal(event.Payload)
	if err != nil {
		return nil, fmt.Errorf("encode %s: %w", event.Topic, err)
	}
	msg := message.NewMessage(uuid.Must(uuid.NewV7()).String(), payload)
	msg.Metadata = message.Metadata{
		envelope.Key:           event.Key,
		envelope.EventID:       msg.UUID,
		envelope.EventType:     event.Topic,
		envelope.SchemaVersion: envelope.CurrentVersion,
	}
	// The span is only a mark: the time from it to the consumer's is the commit, the relay and Kafka.
	traced, span := telemetry.Start(ctx, "send "+event.Topic, trace.SpanKindProducer,
		attribute.String("messaging.message.id", msg.UUID), attribute.String("messaging.kafka.message.key", event.Key))
	span.End()
	msg.Metadata.Set(telemetry.TraceparentHeader, telemetry.Traceparent(traced))
	msg.SetContext(context.WithValue(ctx, orderingKey{}, event.Topic+"/"+event.Key))
	return msg, nil
}

// schema tells watermill-sql's publisher how to write to the table. The rest of the interface is for its subscriber.
type schema struct{ wsql.DefaultPostgreSQLSchema }

func (schema) InsertQuery(_ string, messages message.Messages) (wsql.Query, error) {
	keys, envelopes := make([]string, len(messages)), make([][]byte, len(messages))
	for i, msg := range messages {
		keys[i], _ = msg.Context().Value(orderingKey{}).(string)
		envelopes[i] = msg.Payload
	}
	return wsql.Query{
		Query: "INSERT INTO outbox (ordering_key, envelope) SELECT * FROM unnest($1::text[], $2::bytea[])",
		Args:  []any{keys, envelopes},
	}, nil
}

// boundTx writes in the caller's transaction, whose context watermill-sql replaces with context.Background. Its publisher never reads.
type boundTx struct {
	wsql.ContextExecutor
	db  *postgres.DB
	ctx context.Context
}

func (t boundTx) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	return driver.ResultNoRows, t.db.Write(t.ctx, postgres.Statement(query), args...)
}
