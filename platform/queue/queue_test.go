package queue_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/platform/queue"
)

// store gives out its items once, and notes what became of each: its wait, or -1 if it was removed.
type store struct {
	mu       sync.Mutex
	due      []queue.Item[error]
	outcomes map[uuid.UUID]time.Duration
}

func (s *store) Claim(_ context.Context, limit int, _ time.Duration) ([]queue.Item[error], error) {
	taken := s.due[:min(limit, len(s.due))]
	s.due = s.due[len(taken):]
	return taken, nil
}

func (s *store) Postpone(_ context.Context, id uuid.UUID, wait time.Duration) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outcomes[id] = wait
	return nil
}

func (s *store) Remove(ctx context.Context, ids ...uuid.UUID) (err error) {
	for _, id := range ids {
		err = errors.Join(err, s.Postpone(ctx, id, -1))
	}
	return err
}

var errDown, errRefused, errPanic = errors.New("down"), errors.New("refused"), errors.New("bad data")

// work delivers items whose value is the result of their delivery.
func work(t *testing.T, retry queue.Retry, items ...queue.Item[error]) (map[uuid.UUID]time.Duration, error) {
	s := &store{due: items, outcomes: map[uuid.UUID]time.Duration{}}
	return s.outcomes, queue.Work(t.Context(), s, retry, func(_ context.Context, result error) error {
		if errors.Is(result, errPanic) {
			panic(result)
		}
		return result
	})
}

func TestAFailedDeliveryWaitsLongerEachTimeUntilItIsGivenUp(t *testing.T) {
	limited := queue.Retry{FirstWait: time.Second, LongestWait: time.Minute, MaxAttempts: 900, GiveUpOn: errRefused}
	for name, c := range map[string]struct {
		retry    queue.Retry
		attempts int
		result   error
		want     time.Duration
	}{
		"delivered":     {limited, 1, nil, -1},
		"first failure": {limited, 1, errDown, time.Second},
		"third failure": {limited, 3, errDown, 4 * time.Second},
		"panic":         {limited, 1, errPanic, time.Second},
		"long outage":   {limited, 899, errDown, time.Minute},
		"last attempt":  {limited, 900, errDown, -1},
		"refused":       {limited, 1, errRefused, -1},
		"no limit":      {queue.Retry{FirstWait: time.Second, LongestWait: time.Minute}, 100_000, errRefused, time.Minute},
	} {
		outcomes, err := work(t, c.retry, queue.Item[error]{Attempts: c.attempts, Value: c.result})

		assert.Equal(t, c.result != nil, err != nil, name)
		assert.GreaterOrEqual(t, outcomes[uuid.Nil], c.want, name)
		assert.LessOrEqual(t, outcomes[uuid.Nil], c.want+c.want/10, name)
	}
}

func TestWorkGoesOnUntilAFailureAndSpreadsTheRetries(t *testing.T) {
	items := make([]queue.Item[error], 40)
	for i := range items {
		if items[i].ID = uuid.New(); i >= 16 {
			items[i].Value = errDown
		}
	}

	outcomes, err := work(t, queue.Retry{FirstWait: time.Hour, LongestWait: time.Hour}, items...)

	require.ErrorIs(t, err, errDown)
	assert.Len(t, outcomes, 24)
	assert.Greater(t, len(slices.Compact(slices.Sorted(maps.Values(outcomes)))), 2, "the waits differ")
}

func TestKeepGoingPassesAFailureWhichWaitsAsLongAsItWasAsked(t *testing.T) {
	busy, s := errors.New("busy"), &store{outcomes: map[uuid.UUID]time.Duration{}}
	first := queue.Item[error]{ID: uuid.New(), Attempts: 1, Value: queue.NotBefore(busy, time.Hour)}
	s.due = append(s.due, first)
	for range 20 {
		s.due = append(s.due, queue.Item[error]{ID: uuid.New()})
	}

	err := queue.Work(t.Context(), s, queue.Retry{FirstWait: time.Second, LongestWait: time.Minute, KeepGoing: true},
		func(_ context.Context, outcome error) error { return outcome })

	require.ErrorIs(t, err, busy)
	assert.Len(t, s.outcomes, 21)
	assert.Equal(t, time.Hour, s.outcomes[first.ID])
}
