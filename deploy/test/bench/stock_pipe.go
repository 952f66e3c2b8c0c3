package main

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/ThreeDotsLabs/watermill"
	wsql "github.com/ThreeDotsLabs/watermill-sql/v3/pkg/sql"
	"github.com/ThreeDotsLabs/watermill/components/forwarder"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/stdlib"

	"lastcall/platform/messaging/envelope"
	"lastcall/platform/messaging/outbox"
)

const stockTable = "stock_outbox"

// stockPipe is the baseline: Watermill's forwarder on watermill-sql's own subscriber, at its defaults.
type stockPipe struct {
	pool      *sql.DB
	publisher message.Publisher
}

func newStockPipe(r *rig, publisher message.Publisher) stockPipe {
	p := stockPipe{pool: stdlib.OpenDBFromPool(r.db), publisher: publisher}
	check(must(p.subscriber()).SubscribeInitialize(stockTable))
	return p
}

func (p stockPipe) subscriber() (*wsql.Subscriber, error) {
	return wsql.NewSubscriber(p.pool, wsql.SubscriberConfig{
		SchemaAdapter: wsql.DefaultPostgreSQLSchema{}, OffsetsAdapter: wsql.DefaultPostgreSQLOffsetsAdapter{},
	}, nil)
}

func (p stockPipe) commit(ctx context.Context, events []outbox.Event) error {
	messages := make([]*message.Message, len(events))
	for i, event := range events {
		messages[i] = message.NewMessage(uuid.NewString(), must(json.Marshal(event.Payload)))
		messages[i].Metadata = message.Metadata{
			envelope.Key: event.Key, envelope.EventID: messages[i].UUID, envelope.EventType: topic, envelope.SchemaVersion: envelope.CurrentVersion,
		}
	}
	tx := must(p.pool.BeginTx(ctx, nil))
	rows := must(wsql.NewPublisher(tx, wsql.PublisherConfig{SchemaAdapter: wsql.DefaultPostgreSQLSchema{}}, nil))
	for batch := range slices.Chunk(messages, appendBatch) {
		check(forwarder.NewPublisher(rows, forwarder.PublisherConfig{ForwarderTopic: stockTable}).Publish(topic, batch...))
	}
	return tx.Commit()
}

// relay goes on to the end of the subscriber's batch, whose position it would otherwise lose and repeat in the next run.
func (p stockPipe) relay(ctx context.Context) error {
	source, err := p.subscriber()
	if err != nil {
		return err
	}
	relay, err := forwarder.NewForwarder(source, p.publisher, watermill.NopLogger{}, forwarder.Config{ForwarderTopic: stockTable})
	if err != nil {
		return err
	}
	running, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	context.AfterFunc(ctx, func() {
		defer stop()
		for behind := true; behind; {
			if p.pool.QueryRowContext(running, `SELECT max("offset") > (SELECT offset_acked FROM watermill_offsets_`+stockTable+`)
				FROM watermill_`+stockTable).Scan(&behind) != nil {
				return
			}
		}
	})
	return relay.Run(running)
}
