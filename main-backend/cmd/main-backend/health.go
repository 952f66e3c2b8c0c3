package main

import (
	"context"

	"lastcall/main-backend/internal/adapters/mongostore"
	"lastcall/main-backend/internal/adapters/s3store"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/health"
	"lastcall/platform/messaging"
	"lastcall/platform/postgres"
	"lastcall/platform/redisconn"
)

func healthChecks(db *postgres.DB, standby *postgres.Standby, redis *redisconn.Client, mongo *mongostore.Client, images *s3store.Images, bus *messaging.Bus) []health.Check {
	checks := []health.Check{
		{Name: "postgres", Vital: true, Probe: db.Ping},
		{Name: "redis", Probe: redis.Check},
		{Name: "mongodb", Probe: mongo.Ping},
		{Name: "s3", Probe: images.Ping},
		bus.Check(),
	}
	if standby.Configured() {
		checks = append(checks, health.Check{Name: "postgres_standby", Probe: standby.Probe})
	}
	return checks
}

// allConsumers reports the consumers of insights beside those of Kafka.
type allConsumers struct {
	*messaging.Bus
	Ticks *insights.Ticks
}

func (c allConsumers) Consumers(ctx context.Context) []health.Consumer {
	ofKafka := make(chan []health.Consumer)
	go func() { ofKafka <- c.Bus.Consumers(ctx) }() // Neither may use up the other's deadline.

	var consumers []health.Consumer
	for _, stream := range insight.Streams {
		progress, _ := c.Ticks.Progress(ctx, stream) // Without its database, a consumer is not running.
		consumer := health.Consumer{Topic: "insights:" + string(stream), Running: progress.Consuming()}
		if progress.Facts != nil {
			consumer.Lag = &progress.Facts.Lag
		}
		consumers = append(consumers, consumer)
	}
	return append(<-ofKafka, consumers...)
}
