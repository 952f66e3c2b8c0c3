package breaker_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/platform/breaker"
	"lastcall/platform/fault"
)

var errDown = errors.New("down")

func newBreaker() (*breaker.Breaker, func() breaker.State) {
	registry := breaker.NewRegistry(breaker.Config{Failures: 5, Cooldown: 10 * time.Second}, slog.New(slog.DiscardHandler))
	return registry.New("portone", time.Second, returning(nil)), func() breaker.State { return registry.Statuses()[0].State }
}

func returning(err error) func(context.Context) error {
	return func(context.Context) error { return err }
}

func hanging(ctx context.Context) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestItOpensOnTheFifthFailureAndLetsOneProbeThroughAfterTheCooldown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, state := newBreaker()
		for range 4 {
			assert.Equal(t, fault.KindUnavailable, fault.KindOf(b.Do(t.Context(), returning(errDown))))
		}
		assert.Equal(t, breaker.Closed, state())
		assert.ErrorIs(t, b.Do(t.Context(), hanging), context.DeadlineExceeded)
		assert.Equal(t, breaker.Open, state())
		assert.ErrorIs(t, b.Do(t.Context(), returning(nil)), breaker.ErrOpen)

		time.Sleep(10*time.Second + time.Millisecond)
		assert.Equal(t, breaker.HalfOpen, state())
		assert.NoError(t, b.Do(t.Context(), func(ctx context.Context) error {
			assert.ErrorIs(t, b.Do(ctx, returning(nil)), breaker.ErrOpen)
			return nil
		}))
		assert.Equal(t, breaker.Closed, state())
	})
}

func TestRefusalsAndCancellationsAreNotFailures(t *testing.T) {
	b, state := newBreaker()
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for range 10 {
		assert.Error(t, b.Do(cancelled, hanging))
	}
	assert.Equal(t, breaker.Closed, state())

	refusal := fault.Conflict("sold_out", "sold out")
	for range 10 {
		assert.Same(t, refusal, b.Do(t.Context(), returning(breaker.Answer(refusal))))
	}
	assert.Equal(t, breaker.Closed, state())
}
