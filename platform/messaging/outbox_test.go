package messaging_test

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/otel/propagation"

	"lastcall/platform/messaging"
	"lastcall/platform/postgres"
)

func TestCommittedEventsFlowPastOpenTransactionsAndRolledBackOnesNeverAppear(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	bus, _ := r.start(nil)
	r.drained(bus)
	unrelated, err := r.db.Dedicated(ctx)
	require.NoError(t, err)
	defer unrelated.Close(ctx)
	_, err = unrelated.Exec(ctx, "SET idle_in_transaction_session_timeout = 0; BEGIN; SELECT pg_current_xact_id()")
	require.NoError(t, err)

	require.Error(t, r.db.InTx(ctx, func(ctx context.Context) error {
		return errors.Join(r.outbox.Append(ctx, r.event("rolled back", 1)), errors.New("refused"))
	}))
	require.NoError(t, r.db.InTx(ctx, func(late context.Context) error {
		require.NoError(t, r.outbox.Append(late, r.event("late", 2)))
		r.commit(r.event("prompt", 3))
		assert.Equal(t, []int{3}, r.awaitEffects(1))
		return nil
	}))

	r.drained(bus)
	assert.Equal(t, []int{3, 2}, r.awaitEffects(2))
}

func TestAppendingNeedsATransaction(t *testing.T) {
	r := newRig(t)
	assert.ErrorIs(t, r.outbox.Append(t.Context(), r.event("key", 1)), postgres.ErrNoTransaction)
}

func TestTwoReplicasKeepEachKeyInOrderAcrossAHandOver(t *testing.T) {
	const keys, each = 10, 60
	r := newRig(t)
	_, stopFirst := r.start(nil)
	r.start(nil)

	for round := range each {
		var events []messaging.Event
		for key := range keys {
			events = append(events, r.event(strconv.Itoa(key), key*each+round))
		}
		r.commit(events...)
		if round == each/2 {
			r.awaitEffects(1)
			stopFirst()
		}
	}

	effects := r.awaitEffects(keys * each)
	slices.SortStableFunc(effects, func(a, b int) int { return a/each - b/each })
	assert.Equal(t, upTo(keys*each), effects)
}

// tap stands in for Kafka, where a test has to decide when and whether a message is acknowledged.
type tap struct {
	before func(n int) error
	*arrivals
}

type arrivals struct {
	mu    sync.Mutex
	first []int
}

func (p tap) Publish(_ string, messages ...*message.Message) error {
	var n note
	if err := errors.Join(json.Unmarshal(messages[0].Payload, &n), p.before(n.N)); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.Contains(p.first, n.N) {
		p.first = append(p.first, n.N)
	}
	return nil
}

func (tap) Close() error { return nil }

func (r *rig) relay(to tap) (stop func()) {
	return background(r.t, func(ctx context.Context) error {
		return r.outbox.Relay(ctx, r.cfg.Outbox, to, slog.New(slog.DiscardHandler))
	})
}

func (r *rig) awaitArrivals(log *arrivals, want []int) {
	r.t.Helper()
	r.eventually(func(t *assert.CollectT) {
		log.mu.Lock()
		defer log.mu.Unlock()
		assert.Equal(t, want, log.first)
	})
}

func TestAFrozenRelayIsReplacedAndOvertakesNothingWhenItWakes(t *testing.T) {
	r, log := newRig(t), new(arrivals)
	r.commit(r.event("key", 0), r.event("key", 1), r.event("key", 2))
	frozen, thaw := make(chan struct{}), make(chan struct{})
	r.relay(tap{arrivals: log, before: func(n int) error {
		if n == 1 {
			close(frozen)
			<-thaw
		}
		return nil
	}})
	<-frozen

	stopSecond := r.relay(tap{arrivals: log, before: func(int) error { return nil }})
	r.commit(r.event("key", 3))
	r.awaitArrivals(log, upTo(4))
	close(thaw)
	stopSecond()
	r.commit(r.event("key", 4))

	r.awaitArrivals(log, upTo(5))
}

func TestARefusedEventHoldsBackItsOwnKeyAndNoOther(t *testing.T) {
	r, log := newRig(t), new(arrivals)
	var accepting atomic.Bool
	r.commit(r.event("stuck", 0), r.event("stuck", 1), r.event("free", 2), r.event("free", 3))
	r.relay(tap{arrivals: log, before: func(n int) error {
		if n == 0 && !accepting.Load() {
			return errors.New("no leader")
		}
		return nil
	}})

	r.awaitArrivals(log, []int{2, 3})
	r.eventually(func(c *assert.CollectT) {
		backlog, err := r.outbox.Backlog(t.Context())
		require.NoError(c, err)
		assert.EqualValues(c, 2, backlog.Pending)
		assert.Positive(c, backlog.OldestAgeSeconds)
	})
	accepting.Store(true)
	r.awaitArrivals(log, []int{2, 3, 0, 1})
}

func TestTheTraceTravelsWithTheEvent(t *testing.T) {
	r := newRig(t)
	sent := propagation.MapCarrier{"traceparent": "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"}
	received := propagation.MapCarrier{}
	bus, stop := r.start(func(ctx context.Context, _ note) error {
		propagation.TraceContext{}.Inject(ctx, received)
		return nil
	})

	require.NoError(t, r.db.InTx(propagation.TraceContext{}.Extract(t.Context(), sent), func(ctx context.Context) error {
		return r.outbox.Append(ctx, r.event("key", 1))
	}))

	r.drained(bus)
	stop()
	assert.Equal(t, sent, received)
}
