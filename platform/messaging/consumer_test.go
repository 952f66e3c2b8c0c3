package messaging_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/health"
	"lastcall/platform/messaging"
	"lastcall/platform/testenv"
)

func TestEventsFromBeforeTheFirstStartAreHandled(t *testing.T) {
	r := newRig(t)
	r.commit(r.event("key", 0), r.event("key", 1))
	relayOnly, stop := r.run()
	r.drained(relayOnly)
	stop()

	r.start(nil)

	assert.Equal(t, upTo(2), r.awaitEffects(2))
}

func TestFailuresRepeatsAndLookalikesEachHaveOneEffect(t *testing.T) {
	const count = 1000
	r := newRig(t)
	var events []messaging.Event
	for n := range count {
		events = append(events, r.event(fmt.Sprint(n), n))
	}
	r.commit(events...)
	r.exec("INSERT INTO outbox (ordering_key, envelope) SELECT ordering_key, envelope FROM outbox")
	var attempts [count]atomic.Int32

	bus, _ := r.start(func(_ context.Context, n note) error {
		if attempts[n.N].Add(1) <= 2 && n.N%10 == 0 {
			return errors.New("not yet")
		}
		return nil
	})

	r.drained(bus)
	assert.ElementsMatch(t, upTo(count), r.awaitEffects(count))
	assert.EqualValues(t, 3, attempts[0].Load())
	assert.Empty(t, r.deadLetters())
}

func TestShutdownDuringHandlingMakesNoDeadLetter(t *testing.T) {
	r := newRig(t)
	r.cfg.Consumer.MaxAttempts = 1
	handling := make(chan struct{})
	_, stop := r.start(func(ctx context.Context, _ note) error {
		close(handling)
		<-ctx.Done()
		return errors.New("cut short")
	})
	r.commit(r.event("key", 1))
	<-handling
	stop()

	bus, _ := r.start(nil)

	r.drained(bus)
	assert.Equal(t, []int{1}, r.awaitEffects(1))
	assert.Empty(t, r.deadLetters())
}

func TestADatabaseOutageUsesNoAttempt(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	r.cfg.Consumer.MaxAttempts = 1
	address, err := url.Parse(r.url)
	require.NoError(t, err)
	database := strings.TrimPrefix(address.Path, "/")
	admin, err := pgx.Connect(ctx, testenv.Get(t, "TEST_POSTGRES_URL"))
	require.NoError(t, err)
	defer admin.Close(ctx)
	administer := func(statement string) {
		_, err := admin.Exec(ctx, fmt.Sprintf(statement, database))
		require.NoError(t, err)
	}
	var calls atomic.Int32
	handling, down := make(chan struct{}), make(chan struct{})
	bus, _ := r.start(func(context.Context, note) error {
		if calls.Add(1) == 1 {
			close(handling)
			<-down
		}
		return nil
	})
	r.commit(r.event("key", 1))

	<-handling
	administer("ALTER DATABASE %s ALLOW_CONNECTIONS false")
	administer("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '%s'")
	close(down)
	time.Sleep(2 * time.Second) // The outage lasts for several deliveries.
	administer("ALTER DATABASE %s ALLOW_CONNECTIONS true")

	r.commit(r.event("key", 2))
	r.drained(bus)
	assert.Equal(t, []int{1, 2}, r.awaitEffects(2))
	assert.Empty(t, r.deadLetters())
}

func TestHealthShowsLagAndAConsumerThatHasStopped(t *testing.T) {
	r := newRig(t)
	bus, stop := r.start(nil)
	r.drained(bus)
	require.NoError(t, bus.Check().Probe(t.Context()))

	stop()
	r.produce("a", `{"n":1}`, headers("1"))
	r.produce("b", `{"n":2}`, headers("2"))

	assert.Equal(t, health.Consumer{Topic: r.topic, Running: false, Lag: new(int64(2))}, bus.Consumers(t.Context())[0])
}

func TestPruningKeepsWhatADeadLetterCouldStillRepeat(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	bus, _ := r.run()
	r.exec(`INSERT INTO processed_events VALUES ('t', 'kept', now() - interval '31 days'), ('t', 'pruned', now() - interval '36 days')`)

	require.NoError(t, bus.PruneJob().Pass(ctx))

	var left []string
	require.NoError(t, r.db.Conn(ctx).NewRaw("SELECT event_id FROM processed_events").Scan(ctx, &left))
	assert.Equal(t, []string{"kept"}, left)
}
