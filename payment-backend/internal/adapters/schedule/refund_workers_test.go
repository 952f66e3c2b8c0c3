package schedule_test

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/adapters/schedule"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/jobs"
)

// backlog is refunds that each stay with PortOne until they are answered.
type backlog struct {
	due, started, finished atomic.Int64
	answers                chan struct{}
}

func (b *backlog) Claim(_ context.Context, limit int) ([]ports.RefundClaim, error) {
	count := min(int64(limit), b.due.Load())
	b.due.Add(-count)
	return make([]ports.RefundClaim, count), nil
}

func (b *backlog) Send(ctx context.Context, _ ports.RefundClaim) error {
	b.started.Add(1)
	select {
	case <-b.answers:
		b.finished.Add(1)
	case <-ctx.Done():
	}
	return ctx.Err()
}

func TestWorkersStayBusyPastSlowRefundsAndDrainAtShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refunds, wake := &backlog{answers: make(chan struct{})}, make(chan struct{})
		workers := schedule.RefundWorkers{Sender: refunds, Count: 4, Wakeups: wake, Jobs: jobs.Config{Interval: time.Hour}, Log: slog.New(slog.DiscardHandler)}
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- workers.Run(ctx) }()
		synctest.Wait()

		refunds.due.Store(10)
		wake <- struct{}{}
		synctest.Wait()
		assert.EqualValues(t, 4, refunds.started.Load())

		refunds.answers <- struct{}{}
		synctest.Wait()
		assert.EqualValues(t, 5, refunds.started.Load())

		stop()
		synctest.Wait()
		refunds.answers <- struct{}{}
		assert.NoError(t, <-stopped, "the three that never answer are cut off")
		assert.EqualValues(t, 2, refunds.finished.Load())
		assert.EqualValues(t, 5, refunds.started.Load())
	})
}
