package messaging

import (
	"context"

	"lastcall/platform/health"
	"lastcall/platform/telemetry"
)

// Gauges has what a health report lacks: the open dead letters.
func (b *Bus) Gauges(ctx context.Context) ([]telemetry.Reading, error) {
	return b.office.Gauges(ctx)
}

// Check probes Kafka.
func (b *Bus) Check() health.Check {
	return health.Check{Name: "kafka", Probe: func(ctx context.Context) error {
		_, err := b.gauge.Read(ctx)
		return err
	}}
}

// Outbox implements health.Messaging.
func (b *Bus) Outbox(ctx context.Context) (health.Outbox, error) {
	return b.outbox.Backlog(ctx)
}

// Consumers implements health.Messaging. A consumer runs while it is a member of its group.
func (b *Bus) Consumers(ctx context.Context) []health.Consumer {
	lags, _ := b.gauge.Read(ctx) // Check reports the error; here it leaves the lags unknown.
	consumers := make([]health.Consumer, len(b.members))
	for i, m := range b.members {
		consumers[i] = health.Consumer{Topic: m.Topic, Running: m.subscriber.Joined()}
		if lag, known := lags[m.Subscription]; known {
			consumers[i].Lag = &lag
		}
	}
	return consumers
}
