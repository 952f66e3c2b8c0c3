package messaging_test

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/fault"
	"lastcall/platform/messaging/deadletter"
)

// slowPublisher does something else while Kafka has the message and has not answered.
type slowPublisher struct {
	message.Publisher
	meanwhile func()
}

func (p slowPublisher) Publish(topic string, messages ...*message.Message) error {
	defer p.meanwhile()
	return p.Publisher.Publish(topic, messages...)
}

func TestADiscardDuringAReplayIsRefused(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	bus, stop := r.start(func(context.Context, note) error { return errors.New("a bug") })
	r.commit(r.event("key", 1))
	r.drained(bus)
	stop()
	id, discarded := r.deadLetters()[0].ID, make(chan error, 1)
	office := deadletter.NewOffice(r.db, slowPublisher{r.publisher, func() {
		go func() {
			_, err := r.office.Discard(ctx, id, "second")
			discarded <- err
		}()
		require.Eventually(t, func() bool {
			waits, err := r.db.Conn(ctx).NewSelect().Table("pg_stat_activity").Where("datname = current_database() AND wait_event = 'advisory'").Exists(ctx)
			return len(discarded) > 0 || err == nil && waits
		}, patience, 10*time.Millisecond)
	}}, slog.New(slog.DiscardHandler))

	letter, err := office.Replay(ctx, id, "first")

	require.NoError(t, err)
	assert.Equal(t, deadletter.Replayed, letter.Status)
	assert.Equal(t, new("first"), letter.ResolvedBy)
	assert.Equal(t, fault.KindConflict, fault.KindOf(<-discarded))
}
