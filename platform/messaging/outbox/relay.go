package outbox

import (
	"context"
	"log/slog"
	"time"

	"github.com/ThreeDotsLabs/watermill"
	"github.com/ThreeDotsLabs/watermill/components/forwarder"
	"github.com/ThreeDotsLabs/watermill/message"
)

// Config sets the pace of the relay.
type Config struct {
	// Lease is how long events wait when the relaying replica is killed or frozen.
	Lease     time.Duration `env:"OUTBOX_LEASE" envDefault:"3s"`
	BatchSize int           `env:"OUTBOX_BATCH_SIZE" envDefault:"2000"`
}

// Relay takes committed events to the publisher until ctx ends. Every replica runs it; one at a time is active.
func (o *Outbox) Relay(ctx context.Context, cfg Config, publisher message.Publisher, log *slog.Logger) error {
	source := newSubscriber(cfg, o.db, log)
	// The subscriber logs one failure for a batch; the forwarder would log every message of it.
	relay, err := forwarder.NewForwarder(source, publisher, watermill.NopLogger{}, forwarder.Config{
		Middlewares: []message.HandlerMiddleware{source.noteFailure},
	})
	if err != nil {
		return err
	}
	go o.announceCommits(ctx, source)
	return relay.Run(ctx)
}

// announceCommits wakes the active relay, on whichever replica it is. A NOTIFY inside the business
// transactions would make their commits take turns. One that is lost here costs a poll interval.
func (o *Outbox) announceCommits(ctx context.Context, own *subscriber) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-o.committed:
			if own.leading.Load() {
				signal(own.committed)
			} else {
				_, _ = o.db.Conn(ctx).ExecContext(ctx, "NOTIFY "+channel)
			}
		}
	}
}
