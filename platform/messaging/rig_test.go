package messaging_test

import (
	"context"
	"crypto/rand"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/messaging"
	"lastcall/platform/messaging/consumer"
	"lastcall/platform/messaging/deadletter"
	"lastcall/platform/messaging/envelope"
	"lastcall/platform/messaging/kafka"
	"lastcall/platform/messaging/outbox"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/postgres/postgrestest"
	"lastcall/platform/testenv"
)

const patience = time.Minute

type note struct {
	N int `json:"n"`
}

// rig is a database and a topic of one test's own. Handling a note writes a row, so effects can be counted.
type rig struct {
	t         *testing.T
	cfg       messaging.Config
	url       string
	db        *postgres.DB
	outbox    *messaging.Outbox
	topic     string
	publisher *kafka.Publisher
	office    *deadletter.Office
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, url: postgrestest.URL(t, messaging.Migrations), topic: "test." + strings.ToLower(rand.Text()), cfg: messaging.Config{
		Kafka: kafka.Config{
			Brokers:        strings.Split(testenv.Get(t, "TEST_KAFKA_BROKERS"), ","),
			SessionTimeout: 10 * time.Second, Partitions: 3, ReplicationFactor: -1,
		},
		Outbox:   outbox.Config{Lease: time.Second, BatchSize: 200},
		Consumer: consumer.Config{MaxAttempts: 5, Backoff: time.Millisecond},
	}}
	r.db = open(t, r.url)
	r.exec("CREATE TABLE effects (id serial, n integer NOT NULL)")
	r.outbox = messaging.NewOutbox(r.db)

	cluster, err := kafka.NewCluster(r.cfg.Kafka)
	require.NoError(t, err)
	_, err = cluster.CreateTopics(r.topic)
	require.NoError(t, err)
	r.publisher = cluster.NewPublisher()
	t.Cleanup(func() { _ = r.publisher.Close() })
	r.office = deadletter.NewOffice(r.db, r.publisher, slog.New(slog.DiscardHandler))
	return r
}

func open(t *testing.T, url string) *postgres.DB {
	db, closeDB, err := postgres.Open(postgres.Config{URL: url, MaxConns: 6})
	require.NoError(t, err)
	t.Cleanup(closeDB)
	return db
}

// start runs a replica whose handler takes effect and then does whatever else is given.
func (r *rig) start(then func(context.Context, note) error) (bus *messaging.Bus, stop func()) {
	route := messaging.Handle(r.topic, func(ctx context.Context, n note) error {
		if _, err := r.db.Conn(ctx).ExecContext(ctx, "INSERT INTO effects (n) VALUES (?)", n.N); err != nil || then == nil {
			return err
		}
		return then(ctx, n)
	})
	return r.run(route)
}

func (r *rig) run(routes ...messaging.Route) (bus *messaging.Bus, stop func()) {
	bus, err := messaging.NewBus(r.cfg, "test", routes, r.outbox, r.db, slog.New(slog.DiscardHandler))
	require.NoError(r.t, err)
	return bus, background(r.t, bus.Run)
}

func background(t *testing.T, run func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- run(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-done)
	})
	t.Cleanup(stop)
	return stop
}

func (r *rig) event(key string, n int) messaging.Event {
	return messaging.Event{Topic: r.topic, Key: key, Payload: note{n}}
}

func (r *rig) commit(events ...messaging.Event) {
	require.NoError(r.t, r.db.InTx(r.t.Context(), func(ctx context.Context) error { return r.outbox.Append(ctx, events...) }))
}

// produce goes round the outbox. A new topic may need a moment to get its leaders.
func (r *rig) produce(key, value string, headers message.Metadata) {
	msg := message.NewMessage("", []byte(value))
	msg.Metadata = headers
	msg.Metadata.Set(envelope.Key, key)
	r.eventually(func(t *assert.CollectT) { assert.NoError(t, r.publisher.Publish(r.topic, msg)) })
}

func headers(eventID string) message.Metadata {
	return message.Metadata{envelope.EventID: eventID, envelope.SchemaVersion: envelope.CurrentVersion}
}

func (r *rig) exec(statement string) {
	_, err := r.db.Conn(r.t.Context()).ExecContext(r.t.Context(), statement)
	require.NoError(r.t, err)
}

// awaitEffects returns the notes that have taken effect, in that order, once there are enough.
func (r *rig) awaitEffects(count int) (effects []int) {
	r.eventually(func(t *assert.CollectT) {
		require.NoError(t, r.db.Conn(r.t.Context()).NewRaw("SELECT n FROM effects ORDER BY id").Scan(r.t.Context(), &effects))
		assert.GreaterOrEqual(t, len(effects), count)
	})
	return effects
}

// drained waits until the outbox is empty and every consumer has committed all there is.
func (r *rig) drained(bus *messaging.Bus) {
	r.eventually(func(t *assert.CollectT) {
		backlog, err := bus.Outbox(r.t.Context())
		require.NoError(t, err)
		require.Zero(t, backlog.Pending)
		for _, member := range bus.Consumers(r.t.Context()) {
			assert.True(t, member.Running)
			assert.Equal(t, new(int64(0)), member.Lag)
		}
	})
}

func (r *rig) deadLetters() []deadletter.DeadLetter {
	list, err := page.All(func(request page.Request) (page.List[deadletter.DeadLetter], error) {
		request.Limit = 2
		return r.office.List(r.t.Context(), deadletter.Open, request)
	})
	require.NoError(r.t, err)
	return list.Items
}

func (r *rig) eventually(check func(*assert.CollectT)) {
	r.t.Helper()
	require.EventuallyWithT(r.t, check, patience, 50*time.Millisecond)
}

func upTo(count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
