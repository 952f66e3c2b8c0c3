package health_test

import (
	"context"
	"log/slog"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/breaker"
	"lastcall/platform/health"
)

type system struct {
	frozen          string
	outboxAge       float64
	consumerStopped bool
}

func (s system) Outbox(context.Context) (health.Outbox, error) {
	return health.Outbox{OldestAgeSeconds: s.outboxAge}, nil
}

func (s system) Consumers(context.Context) []health.Consumer {
	return []health.Consumer{{Topic: "payment.captured", Running: !s.consumerStopped}}
}

func (s system) check(name string, vital bool) health.Check {
	return health.Check{Name: name, Vital: vital, Probe: func(ctx context.Context) error {
		if s.frozen == name {
			<-ctx.Done()
		}
		return ctx.Err()
	}}
}

func TestOnlyTheDatabaseTakesAServiceDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for s, want := range map[system]health.Status{
			{}:                      health.OK,
			{frozen: "redis"}:       health.Degraded,
			{outboxAge: 60}:         health.Degraded,
			{consumerStopped: true}: health.Degraded,
			{frozen: "postgres"}:    health.Down,
		} {
			monitor := health.NewMonitor([]health.Check{s.check("redis", false), s.check("postgres", true)},
				breaker.NewRegistry(breaker.Config{}, slog.New(slog.DiscardHandler)), s)
			assert.Equal(t, want, monitor.Report(t.Context()).Status, s)
		}
	})
}
