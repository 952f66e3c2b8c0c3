// Package messaging carries events between the services: from a transactional outbox, through Kafka,
// to handlers that have their effect once. A service needs only this package.
package messaging

import (
	"context"
	"embed"

	"github.com/google/wire"

	"lastcall/platform/health"
	"lastcall/platform/messaging/consumer"
	"lastcall/platform/messaging/kafka"
	"lastcall/platform/messaging/outbox"
	"lastcall/platform/postgres"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations creates the outbox, the processed-event ledger and the dead-letter table.
var Migrations = postgres.Migrations{Name: "messaging", Files: migrationFiles}

// Providers builds the Outbox and the Bus from a Config, a Group and a []Route.
var Providers = wire.NewSet(NewOutbox, NewBus, wire.Bind(new(health.Messaging), new(*Bus)))

// Config is the settings of messaging.
type Config struct {
	Kafka    kafka.Config
	Outbox   outbox.Config
	Consumer consumer.Config
}

type (
	// Group is the service's name. Its replicas share the consumer group <Group>.<topic>.
	Group string
	// Topics names every topic of the system, without the dead-letter topics.
	Topics []string
	// Event is a payload for a topic.
	Event = outbox.Event
	// Outbox appends events to the caller's transaction.
	Outbox = outbox.Outbox
	// Route is the handler of one topic.
	Route = consumer.Route
)

// NewOutbox returns the outbox of a database.
func NewOutbox(db *postgres.DB) *Outbox {
	return outbox.New(db)
}

// Handle routes a topic's payloads to handle, which runs in the transaction that records the event as processed.
// An error of fault.KindInvalid or fault.KindMalformed makes a dead letter at once; any other is retried first.
func Handle[T any](topic string, handle func(context.Context, T) error) Route {
	return consumer.Handle(topic, handle)
}

// Prepared adds a step that runs before the route's transaction, for a remote call that the handler depends on.
func Prepared[T any](route Route, prepare func(context.Context, T) (done bool, err error)) Route {
	return consumer.Prepared(route, prepare)
}
