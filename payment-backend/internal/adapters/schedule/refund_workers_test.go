package schedule_test

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"

	"lastcall/payment-backend/internal/adapters/schedule"
	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/jobs"
)

var slowStore, otherStore = uuid.UUID{1}, uuid.UUID{2}

// backlog is refunds that each stay with PortOne until they are answered.
type backlog struct {
	mu                     sync.Mutex
	due, started, finished ports.Quotas
	answers                map[uuid.UUID]chan struct{}
	wake                   chan struct{}
}

func (b *backlog) Waiting(context.Context, uuid.UUID, int) (stores []uuid.UUID, _ error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, store := range []uuid.UUID{slowStore, otherStore} {
		if b.due[store] > 0 {
			stores = append(stores, store)
		}
	}
	return stores, nil
}

func (b *backlog) Claim(_ context.Context, quotas ports.Quotas) (claims []ports.RefundClaim, _ error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for store, quota := range quotas {
		for range min(quota, b.due[store]) {
			b.due[store]--
			b.started[store]++
			claims = append(claims, ports.RefundClaim{Payment: payment.State{StoreID: store}})
		}
	}
	return claims, nil
}

func (b *backlog) Send(ctx context.Context, claim ports.RefundClaim) error {
	select {
	case <-b.answers[claim.Payment.StoreID]:
		b.mu.Lock()
		defer b.mu.Unlock()
		b.finished[claim.Payment.StoreID]++
	case <-ctx.Done():
	}
	return ctx.Err()
}

func (b *backlog) add(due ports.Quotas) {
	b.mu.Lock()
	maps.Copy(b.due, due)
	b.mu.Unlock()
	b.wake <- struct{}{}
	synctest.Wait()
}

func (b *backlog) answer(store uuid.UUID, count int) {
	for range count {
		b.answers[store] <- struct{}{}
		synctest.Wait()
	}
}

func (b *backlog) underWay() [2]int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return [2]int{b.started[slowStore] - b.finished[slowStore], b.started[otherStore] - b.finished[otherStore]}
}

func eightWorkers(t *testing.T) (b *backlog, stop func(), stopped chan error) {
	b = &backlog{
		due: ports.Quotas{}, started: ports.Quotas{}, finished: ports.Quotas{}, wake: make(chan struct{}),
		answers: map[uuid.UUID]chan struct{}{slowStore: make(chan struct{}), otherStore: make(chan struct{})},
	}
	workers := schedule.RefundWorkers{Sender: b, Count: 8, Wakeups: b.wake, Jobs: jobs.Config{Interval: time.Hour}, Log: slog.New(slog.DiscardHandler)}
	ctx, stop := context.WithCancel(t.Context())
	stopped = make(chan error)
	go func() { stopped <- workers.Run(ctx) }()
	synctest.Wait()
	return b, stop, stopped
}

func TestWorkersStayBusyPastSlowRefundsAndDrainAtShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refunds, stop, stopped := eightWorkers(t)
		refunds.add(ports.Quotas{slowStore: 100, otherStore: 1})
		assert.Equal(t, [2]int{7, 1}, refunds.underWay())

		refunds.answer(otherStore, 1)
		assert.Equal(t, [2]int{8, 0}, refunds.underWay())

		stop()
		synctest.Wait()
		refunds.answer(slowStore, 1)
		assert.NoError(t, <-stopped, "those that never answer are cut off")
		assert.Equal(t, [2]int{7, 0}, refunds.underWay())
	})
}

func TestAStoreGetsItsShareAtOnceFromOneThatHasEveryWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		refunds, stop, stopped := eightWorkers(t)
		refunds.add(ports.Quotas{slowStore: 100})
		assert.Equal(t, [2]int{8, 0}, refunds.underWay())

		refunds.add(ports.Quotas{otherStore: 20})
		assert.Equal(t, [2]int{8, 4}, refunds.underWay())
		refunds.answer(slowStore, 10)
		assert.Equal(t, [2]int{4, 4}, refunds.underWay())
		refunds.answer(otherStore, 20)
		assert.Equal(t, [2]int{8, 0}, refunds.underWay())

		stop()
		assert.NoError(t, <-stopped)
	})
}
