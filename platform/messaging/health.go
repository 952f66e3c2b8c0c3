package messaging

import (
	"context"
	"errors"

	"lastcall/platform/doctor"
	"lastcall/platform/health"
	"lastcall/platform/telemetry"
)

// Gauges has what a health report lacks: the open dead letters.
func (b *Bus) Gauges(ctx context.Context) ([]telemetry.Reading, error) {
	return b.office.Gauges(ctx)
}

// Check probes Kafka.
func (b *Bus) Check() health.Check {
	return health.Check{Name: "kafka", Probe: b.cluster.Ping}
}

// Examine checks the cluster and the topics, for the doctor.
func (b *Bus) Examine(names Topics) error {
	topics, err := b.cluster.DescribeTopics(names...)
	findings := []error{doctor.Blame("the KAFKA_* settings", err)}
	for _, topic := range topics {
		findings = append(findings,
			doctor.FailIf(topic.Missing, "run topics create: %s does not exist", topic.Name),
			doctor.WarnIf(topic.Warning != "", "topic %s: %s", topic.Name, topic.Warning))
	}
	return errors.Join(findings...)
}

// Outbox implements health.Messaging.
func (b *Bus) Outbox(ctx context.Context) (health.Outbox, error) {
	return b.outbox.Backlog(ctx)
}

// Consumers implements health.Messaging. A consumer runs while it is a member of its group.
func (b *Bus) Consumers(ctx context.Context) []health.Consumer {
	lags, _ := b.gauge.Read(ctx) // An error leaves the lags unknown.
	consumers := make([]health.Consumer, len(b.members))
	for i, m := range b.members {
		consumers[i] = health.Consumer{Topic: m.Topic, Running: m.subscriber.Joined()}
		if lag, known := lags[m.Subscription]; known {
			consumers[i].Lag = &lag
		}
	}
	return consumers
}
