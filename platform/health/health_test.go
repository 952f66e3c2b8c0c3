package health_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/breaker"
	"lastcall/platform/health"
)

type system struct {
	frozen          string
	outboxAge       float64
	consumerStopped bool
	setUpWrongly    string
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
		if s.setUpWrongly == name {
			return health.SetUpError("it evicts")
		}
		return ctx.Err()
	}}
}

func TestOnlyTheDatabaseTakesAServiceDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for s, want := range map[system]health.Status{
			{}:                      health.OK,
			{frozen: "redis"}:       health.Degraded,
			{setUpWrongly: "redis"}: health.Degraded,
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

func TestAServiceIsDegradedUntilItsBreakerHasClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		breakers := breaker.NewRegistry(breaker.Config{Failures: 1, Cooldown: time.Second}, slog.New(slog.DiscardHandler))
		guard, monitor := breakers.New("smtp", time.Second, func(context.Context) error { return nil }), health.NewMonitor(nil, breakers, system{})
		assert.Error(t, guard.Do(t.Context(), func(context.Context) error { return errors.New("down") }))

		time.Sleep(time.Minute)
		assert.Equal(t, health.Degraded, monitor.Report(t.Context()).Status)
		assert.NoError(t, breakers.ProbeJob().Pass(t.Context()))
		assert.Equal(t, health.OK, monitor.Report(t.Context()).Status)
	})
}
