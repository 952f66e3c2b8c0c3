package insights

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/insightsports"
)

// ConsumerConfig holds the settings.
type ConsumerConfig struct {
	Lease           time.Duration
	BatchSize       int
	DeliveryBackoff time.Duration
	// Retention is how long a minute has rows of its own. It is longer than insight.Memory.
	Retention time.Duration
}

// Ticks makes the consumers, and looks after the streams. PostgreSQL's checkpoint decides where a consumer resumes;
// Redis's acknowledgements only decide what may be trimmed.
type Ticks struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Streams     insightsports.TickStreams
	Checkpoints insightsports.Checkpoints
	Candles     insightsports.CandleRepository
	Failures    insightsports.TickFailures
	Alerts      insightsports.OperatorAlerts
	Config      ConsumerConfig
}

// Consumer counts one stream's ticks while this replica holds the stream's lease. Only one goroutine may use it.
type Consumer struct {
	*Ticks
	stream insight.Stream
	owner  uuid.UUID

	checkpoint       insightsports.Checkpoint
	renewAt          time.Time
	askedForBaseline bool
}

// Consumer returns a standby, which becomes active when it gets the lease.
func (s *Ticks) Consumer(stream insight.Stream) *Consumer {
	return &Consumer{Ticks: s, stream: stream, owner: uuid.New()}
}

// Consume counts what the stream has, if this consumer holds the lease.
func (c *Consumer) Consume(ctx context.Context) error {
	for {
		more, err := c.step(ctx)
		switch {
		case errors.Is(err, insightsports.ErrFenced):
			c.checkpoint = insightsports.Checkpoint{}
			return nil
		case err != nil:
			c.renewAt = time.Time{} // A commit may have gone through after all, so the position is read again.
			return err
		case !more:
			return nil
		}
	}
}

// Resign gives up the lease, so that a standby need not wait for it to run out.
func (c *Consumer) Resign(ctx context.Context) error {
	return c.Checkpoints.Release(ctx, c.stream, c.owner)
}

func (c *Consumer) step(ctx context.Context) (more bool, err error) {
	if err := c.renew(ctx); err != nil || !c.checkpoint.Leased {
		return false, err
	}
	if c.checkpoint.Position == "" {
		return c.begin(ctx)
	}
	entries, err := c.Streams.Read(ctx, c.stream, c.checkpoint.Position, c.Config.BatchSize)
	if errors.Is(err, insightsports.ErrGap) {
		return true, c.crossGap(ctx)
	}
	if err != nil || len(entries) == 0 {
		return false, err
	}
	var counted []insight.Position
	err = c.commit(ctx, entries[len(entries)-1].Position, func(ctx context.Context) (err error) {
		counted, err = c.count(ctx, c.stream, entries)
		return err
	})
	if err != nil {
		return false, err
	}
	return len(entries) == c.Config.BatchSize, c.Streams.Acknowledge(ctx, c.stream, counted)
}

// renew only paces the attempts. Whether the lease holds is decided by the database, at each commit.
func (c *Consumer) renew(ctx context.Context) (err error) {
	if now := time.Now(); now.After(c.renewAt) {
		c.renewAt = now.Add(c.Config.Lease / 3)
		c.checkpoint, err = c.Checkpoints.Acquire(ctx, c.stream, c.owner, c.Config.Lease)
	}
	return err
}

// begin starts a new stream by itself. If the group has history, the checkpoint was lost, and only an operator
// knows whether the candles went with it.
func (c *Consumer) begin(ctx context.Context) (bool, error) {
	facts, err := c.Streams.Inspect(ctx, c.stream, insight.Beginning)
	if err != nil {
		return false, err
	}
	if !facts.HasHistory {
		return true, c.commit(ctx, insight.Beginning, func(context.Context) error { return nil })
	}
	if !c.askedForBaseline {
		c.askedForBaseline = true
		c.Alerts.BaselineNeeded(ctx, c.stream)
	}
	return false, nil
}

// crossGap goes on from the beginning of what is left, which is safe because repeats are recognised.
func (c *Consumer) crossGap(ctx context.Context) error {
	return c.commit(ctx, insight.Beginning, func(ctx context.Context) error {
		c.Alerts.StreamGap(ctx, c.stream, c.checkpoint.Position)
		return c.Checkpoints.CountGap(ctx, c.stream)
	})
}

func (c *Consumer) commit(ctx context.Context, to insight.Position, work func(context.Context) error) error {
	err := c.Tx.InTx(ctx, func(ctx context.Context) error {
		if err := c.Checkpoints.Advance(ctx, c.checkpoint, to, c.Config.Lease); err != nil {
			return err
		}
		return work(ctx)
	})
	if err == nil {
		c.checkpoint.Position = to
	}
	return err
}
