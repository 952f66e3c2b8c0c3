package health

import (
	"context"

	"lastcall/platform/breaker"
	"lastcall/platform/telemetry"
)

var (
	dependencyUp    = telemetry.NewGauge("lastcall_dependency_up", "1 if the dependency answers, and is set up as it must be.", "dependency")
	breakerState    = telemetry.NewGauge("lastcall_breaker_state", "1 for the state that the breaker is in.", "breaker", "state")
	outboxPending   = telemetry.NewGauge("lastcall_outbox_pending", "Events that Kafka does not have yet.")
	outboxAge       = telemetry.NewGauge("lastcall_outbox_oldest_age_seconds", "How long the oldest event has waited in the outbox.")
	consumerRunning = telemetry.NewGauge("lastcall_consumer_running", "1 if the consumer is at work.", "topic")
	consumerLag     = telemetry.NewGauge("lastcall_consumer_lag", "Messages not yet handled.", "topic")
)

// Gauges is the report as metrics, so that the two cannot disagree.
func (m *Monitor) Gauges(ctx context.Context) ([]telemetry.Reading, error) {
	report := m.Report(ctx)
	var readings []telemetry.Reading
	for _, dependency := range report.Dependencies {
		readings = append(readings, dependencyUp.Is(dependency.Status == OK && dependency.Problem == "", dependency.Name))
	}
	for _, guard := range report.Breakers {
		for _, state := range []breaker.State{breaker.Closed, breaker.Open, breaker.HalfOpen} {
			readings = append(readings, breakerState.Is(guard.State == state, guard.Name, string(state)))
		}
	}
	if outbox := report.Outbox; outbox != nil {
		readings = append(readings, outboxPending.At(float64(outbox.Pending)), outboxAge.At(outbox.OldestAgeSeconds))
	}
	for _, consumer := range report.Consumers {
		readings = append(readings, consumerRunning.Is(consumer.Running, consumer.Topic))
		if consumer.Lag != nil {
			readings = append(readings, consumerLag.At(float64(*consumer.Lag), consumer.Topic))
		}
	}
	return readings, nil
}
