package main

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/platform/messaging/kafka"
	"lastcall/platform/messaging/outbox"
	"lastcall/platform/postgres"
)

const (
	topic       = "bench.refund.requested"
	appendBatch = 1000
)

// refundRequest has the size and shape of the busiest real event.
type refundRequest struct {
	PaymentID   string `json:"payment_id"`
	OrderID     string `json:"order_id"`
	StoreID     string `json:"store_id"`
	RefundTotal int64  `json:"refund_total"`
	Reason      string `json:"reason"`
}

func newEvents(count int) []outbox.Event {
	events := make([]outbox.Event, count)
	for i := range events {
		id := uuid.NewString()
		events[i] = outbox.Event{Topic: topic, Key: id, Payload: refundRequest{id, id, id, 6930, "store_closed"}}
	}
	return events
}

// pipe is an outbox and whatever takes its events to Kafka.
type pipe interface {
	// commit writes the events in one transaction.
	commit(ctx context.Context, events []outbox.Event) error
	// relay runs until ctx ends.
	relay(ctx context.Context) error
}

// ownPipe writes to main-backend's outbox, as a second replica would. The running service holds the lease and relays.
type ownPipe struct {
	*outbox.Outbox
	store     *postgres.DB
	publisher message.Publisher
}

func (p ownPipe) commit(ctx context.Context, events []outbox.Event) error {
	return p.store.InTx(ctx, func(ctx context.Context) error {
		for batch := range slices.Chunk(events, appendBatch) {
			check(p.Append(ctx, batch...))
		}
		return nil
	})
}

func (p ownPipe) relay(ctx context.Context) error {
	return p.Relay(ctx, outbox.Config{Lease: 3 * time.Second, BatchSize: 2000}, p.publisher, slog.New(slog.DiscardHandler))
}

type outboxRig struct {
	*rig
	broker     *kgo.Client
	own, stock pipe
}

func newOutboxRig(l *lab) (o outboxRig, closeAll func()) {
	o.rig = l.startStack()
	store, closeStore, err := postgres.Open(postgres.Config{URL: o.info.MainDatabaseURL, MaxConns: 8})
	check(err)
	cluster := must(kafka.NewCluster(kafka.Config{Brokers: o.info.KafkaBrokers, SessionTimeout: 10 * time.Second, Partitions: 12, ReplicationFactor: -1}))
	must(cluster.CreateTopics(topic))
	publisher := cluster.NewPublisher()
	o.broker = must(kgo.NewClient(kgo.SeedBrokers(o.info.KafkaBrokers...)))
	o.own, o.stock = ownPipe{outbox.New(store), store, keptOpen{publisher}}, newStockPipe(o.rig, keptOpen{publisher})
	return o, func() {
		o.broker.Close()
		publisher.Close()
		closeStore()
	}
}

// keptOpen lets one producer serve every run, although a forwarder closes its publisher.
type keptOpen struct{ message.Publisher }

func (keptOpen) Close() error { return nil }

func (o outboxRig) startRelay(p pipe) (stop func()) {
	ctx, cancel := context.WithCancel(o.ctx)
	ended := make(chan error)
	go func() { ended <- p.relay(ctx) }()
	return func() {
		cancel()
		check(<-ended)
	}
}

func (o outboxRig) recordsInKafka() (total int) {
	must(kadm.NewClient(o.broker).ListEndOffsets(o.ctx, topic)).Each(func(end kadm.ListedOffset) { total += int(end.Offset) })
	return total
}

// drain returns the events per second, from the commit of a backlog until Kafka has all of it.
func (o outboxRig) drain(p pipe, count int) float64 {
	want := o.recordsInKafka() + count
	check(p.commit(o.ctx, newEvents(count)))
	defer o.startRelay(p)()
	return float64(count) / await("the outbox to drain", func() bool { return o.recordsInKafka() >= want }).Seconds()
}

func outboxDrain(l *lab) []result {
	o, closeAll := newOutboxRig(l)
	defer closeAll()
	o.drain(o.own, 40_000)
	o.drain(o.stock, 2_000)
	const unit = "events/s"
	figures := inTurn(unit,
		side{"ours, 40,000", func() float64 { return o.drain(o.own, 40_000) }},
		side{"stock subscriber, 40,000", func() float64 { return o.drain(o.stock, 40_000) }},
		side{"ours, 400,000", func() float64 { return o.drain(o.own, 400_000) }})
	return []result{
		{"Outbox: drain 40,000 events", unit, figures[0], figures[1], atLeast(10)},
		{"Outbox: drain 400,000 events", unit, figures[2], figures[0], atLeast(0.8)},
	}
}

// latency returns the p99 from the start of a transaction to a consumer, at 100 events a second.
func (o outboxRig) latency(p pipe, count int) float64 {
	defer o.startRelay(p)()
	events := newEvents(count)
	sent, received := make(map[string]time.Time), make(map[string]time.Time)
	ctx, cancel := context.WithTimeout(o.ctx, time.Minute)
	defer cancel()
	var consumer sync.WaitGroup
	consumer.Go(func() {
		for len(received) < count && ctx.Err() == nil {
			o.broker.PollFetches(ctx).EachRecord(func(record *kgo.Record) { received[string(record.Key)] = time.Now() })
		}
	})
	pace := time.Tick(10 * time.Millisecond)
	for _, event := range events {
		<-pace
		sent[event.Key] = time.Now()
		check(p.commit(o.ctx, []outbox.Event{event}))
	}
	consumer.Wait()
	var delays []float64
	for key, at := range sent {
		expect(!received[key].IsZero(), "an event did not reach the consumer")
		delays = append(delays, milliseconds(received[key].Sub(at)))
	}
	return percentile(delays, 99)
}

func outboxLatency(l *lab) []result {
	o, closeAll := newOutboxRig(l)
	defer closeAll()
	o.broker.AddConsumeTopics(topic)
	o.latency(o.own, 300)
	const unit = "ms"
	figures := inTurn(unit,
		side{"ours", func() float64 { return o.latency(o.own, 600) }},
		side{"stock subscriber", func() float64 { return o.latency(o.stock, 600) }})
	return []result{{"Outbox: commit to consumer, p99", unit, figures[0], figures[1], atMost(0.05)}}
}
