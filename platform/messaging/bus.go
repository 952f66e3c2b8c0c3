package messaging

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"golang.org/x/sync/errgroup"

	"lastcall/platform/jobs"
	"lastcall/platform/messaging/consumer"
	"lastcall/platform/messaging/deadletter"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/messaging/kafka"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

// shutdownGrace bounds the wait for a broker that does not answer. Whatever is cut off is delivered again.
const shutdownGrace = 5 * time.Second

// Bus runs a service's relay and consumers.
type Bus struct {
	cfg       Config
	db        *postgres.DB
	log       *slog.Logger
	outbox    *Outbox
	cluster   *kafka.Cluster
	publisher *kafka.Publisher
	office    *deadletter.Office
	gauge     *kafka.Gauge
	members   []member
}

type member struct {
	kafka.Subscription
	subscriber *kafka.Subscriber
	handle     message.NoPublishHandlerFunc
}

// NewBus returns a bus that has not connected to anything yet.
func NewBus(cfg Config, group Group, routes []Route, outbox *Outbox, db *postgres.DB, log *slog.Logger) (*Bus, error) {
	cluster, err := kafka.NewCluster(cfg.Kafka)
	if err != nil {
		return nil, err
	}
	b := &Bus{cfg: cfg, db: db, log: log, outbox: outbox, cluster: cluster, publisher: cluster.NewPublisher()}
	b.office = deadletter.NewOffice(db, b.publisher, log)

	pipeline := consumer.NewPipeline(cfg.Consumer, db, b.publisher, log)
	var subscriptions []kafka.Subscription
	subscribe := func(topic string, handle message.NoPublishHandlerFunc) error {
		subscription := kafka.Subscription{Group: string(group) + "." + topic, Topic: topic}
		subscriber, err := cluster.NewSubscriber(subscription.Group, log)
		subscriptions = append(subscriptions, subscription)
		b.members = append(b.members, member{subscription, subscriber, handle})
		return err
	}
	for _, route := range routes {
		handle, err := pipeline.Handler(route)
		err = errors.Join(err, subscribe(route.Topic, handle), subscribe(envelope.DeadLetters(route.Topic), b.office.Collector(route.Topic)))
		if err != nil {
			return nil, err
		}
	}
	b.gauge = cluster.NewGauge(subscriptions)
	return b, nil
}

// Run relays and consumes until ctx ends. It waits out any outage of Kafka or the database.
func (b *Bus) Run(ctx context.Context) error {
	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error { return b.outbox.Relay(ctx, b.cfg.Outbox, b.publisher, b.log) })
	if len(b.members) > 0 {
		parts.Go(func() error { return b.consume(ctx) })
	}
	stopped := make(chan error, 1)
	go func() { stopped <- errors.Join(parts.Wait(), b.publisher.Close()) }()

	<-ctx.Done()
	select {
	case err := <-stopped:
		return err
	case <-time.After(shutdownGrace):
		b.log.WarnContext(ctx, "messaging stops without an answer from Kafka")
		return nil
	}
}

func (b *Bus) consume(ctx context.Context) error {
	router, err := message.NewRouter(message.RouterConfig{}, kafka.Logger(b.log))
	if err != nil {
		return err
	}
	for _, m := range b.members {
		router.AddConsumerHandler(m.Group, m.Topic, m.subscriber, m.handle)
	}
	return router.Run(ctx)
}

// Register adds the operators' dead-letter routes.
func (b *Bus) Register(server *web.Server) {
	b.office.Register(server)
}

// PruneJob trims the processed events and the resolved dead letters.
func (b *Bus) PruneJob() jobs.Job {
	return jobs.Job{Name: "prune messaging", Every: time.Hour, Pass: func(ctx context.Context) error {
		return errors.Join(consumer.PruneProcessed(ctx, b.db), b.office.Prune(ctx))
	}}
}
