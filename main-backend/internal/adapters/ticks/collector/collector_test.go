package collector_test

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/ticks/collector"
	"lastcall/main-backend/internal/domain/insight"
)

type sink struct {
	down     atomic.Bool
	received atomic.Int64
}

func (s *sink) Append(_ context.Context, _ insight.Stream, payloads [][]byte) error {
	if s.down.Load() {
		return errors.New("down")
	}
	s.received.Add(int64(len(payloads)))
	return nil
}

// Three ticks are taken during an outage that lasts until the process ends, or that ends just before it does.
func TestEachModeSurvivesWhatItPromises(t *testing.T) {
	for _, c := range []struct {
		mode              collector.Mode
		recovers          bool
		received, dropped int64
	}{
		{collector.Direct, true, 0, 3},
		{collector.Pipeline, true, 2, 1},
		{collector.Pipeline, false, 0, 1},
		{collector.WAL, false, 3, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			var redis sink
			cfg := collector.Config{Mode: c.mode, QueueLength: 2, WALDir: t.TempDir(), WALMaxBytes: 1 << 20, WALSyncEvery: time.Second}
			process := func(serve func(*collector.Collector)) {
				ticks, err := collector.New(cfg, &redis, slog.New(slog.DiscardHandler))
				require.NoError(t, err)
				require.NoError(t, ticks.Around(t.Context(), func() error { serve(ticks); return nil }))
			}

			redis.down.Store(true)
			process(func(ticks *collector.Collector) {
				for range 3 {
					ticks.Take(t.Context(), []insight.Tick{{Kind: insight.Sale}})
				}
				dropped, _ := ticks.Losses(insight.Sales)
				assert.Equal(t, c.dropped, dropped, c.mode)
				redis.down.Store(!c.recovers)
			})
			redis.down.Store(false)
			process(func(*collector.Collector) {})

			assert.Equal(t, c.received, redis.received.Load(), c.mode)
		})
	}
}
