package outbox

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"lastcall/platform/postgres"
)

// pollInterval paces a standby, and the retries after a failure.
const pollInterval = 500 * time.Millisecond

// subscriber is the forwarder's source: many keys in flight, and one event of each.
//
// An event is sent only when Kafka has acknowledged those before it under its key. That holds for
// each relay on its own, so a former leader that wakes from a freeze can repeat events, which
// consumers drop, but cannot make one overtake another. The lease only saves that repeated work.
type subscriber struct {
	cfg     Config
	db      *postgres.DB
	log     *slog.Logger
	holder  string
	out     chan *message.Message
	failure atomic.Pointer[error]
	// While it is leading, a commit in this process is signalled on committed, and needs no NOTIFY.
	leading   atomic.Bool
	committed chan struct{}
}

func newSubscriber(cfg Config, db *postgres.DB, log *slog.Logger) *subscriber {
	return &subscriber{cfg: cfg, db: db, log: log, holder: rand.Text(), out: make(chan *message.Message), committed: make(chan struct{}, 1)}
}

func (s *subscriber) Subscribe(ctx context.Context, _ string) (<-chan *message.Message, error) {
	go func() {
		defer close(s.out)
		for ctx.Err() == nil {
			if err := s.serve(ctx); ctx.Err() == nil {
				s.log.WarnContext(ctx, "the outbox relay lost its database connection", "error", err)
			}
			pause(ctx)
		}
	}()
	return s.out, nil
}

// Close has nothing to do: the subscription ends with its context.
func (s *subscriber) Close() error { return nil }

// serve relays over one connection, until it breaks or ctx ends.
func (s *subscriber) serve(ctx context.Context) error {
	queue, err := openQueue(ctx, s.db, s.holder, s.cfg.Lease)
	if err != nil {
		return err
	}
	defer queue.close(ctx)
	defer s.leading.Store(false)
	for ctx.Err() == nil {
		if err := s.step(ctx, queue); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *subscriber) step(ctx context.Context, queue *queue) error {
	rows, leading, err := queue.next(ctx, s.cfg.BatchSize)
	if s.leading.Store(leading); err != nil {
		return err
	}
	if !leading {
		pause(ctx)
		return nil
	}
	delivered := s.deliver(ctx, rows, queue.leaseEnd)
	queue.delivered = delivered
	if failure := s.failure.Swap(nil); failure != nil {
		s.log.WarnContext(ctx, "events stay in the outbox", "count", len(rows)-len(delivered), "error", *failure)
		pause(ctx)
		return nil
	}
	if len(delivered) == len(rows) && len(rows) < s.cfg.BatchSize {
		return queue.awaitCommit(ctx, s.committed)
	}
	return nil
}

// deliver sends the rows in waves that hold one row of each key, and returns the ids that Kafka has.
// A key stops at its first failure, and no wave but the first starts after the deadline.
func (s *subscriber) deliver(ctx context.Context, rows []row, deadline time.Time) (delivered []int64) {
	stopped := map[string]bool{}
	for _, wave := range waves(rows) {
		sent := make([]*message.Message, len(wave))
		for i, row := range wave {
			if !stopped[row.key] {
				sent[i] = message.NewMessage("", row.envelope)
				s.out <- sent[i] // The router reads until the channel is closed.
			}
		}
		for i, msg := range sent {
			if msg == nil {
				continue
			}
			select {
			case <-msg.Acked():
				delivered = append(delivered, wave[i].id)
			case <-msg.Nacked():
				stopped[wave[i].key] = true
			case <-ctx.Done():
				return delivered
			}
		}
		if time.Now().After(deadline) {
			break
		}
	}
	return delivered
}

// waves puts the nth row of each key in the nth wave.
func waves(rows []row) [][]row {
	var all [][]row
	seen := make(map[string]int, len(rows))
	for _, row := range rows {
		n := seen[row.key]
		seen[row.key]++
		if n == len(all) {
			all = append(all, nil)
		}
		all[n] = append(all[n], row)
	}
	return all
}

func (s *subscriber) noteFailure(forward message.HandlerFunc) message.HandlerFunc {
	return func(msg *message.Message) ([]*message.Message, error) {
		produced, err := forward(msg)
		if err != nil {
			s.failure.Store(new(fmt.Errorf("forward: %w", err)))
		}
		return produced, err
	}
}

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(pollInterval):
	}
}
