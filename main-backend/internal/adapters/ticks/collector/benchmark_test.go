package collector_test

import (
	"log/slog"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"lastcall/main-backend/internal/adapters/redisstore"
	"lastcall/main-backend/internal/adapters/ticks/collector"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/redisconn/redistest"
)

// BenchmarkCollector times one producer from its first tick until Redis has the last.
func BenchmarkCollector(b *testing.B) {
	const ticks = 50_000
	for _, mode := range []collector.Mode{collector.Direct, collector.Pipeline, collector.WAL} {
		b.Run(string(mode), func(b *testing.B) {
			client := redistest.New(b)
			c, err := collector.New(collector.Config{
				Mode: mode, DirectTimeout: time.Second, QueueLength: ticks,
				WALDir: b.TempDir(), WALMaxBytes: 64 << 20, WALSyncEvery: 200 * time.Millisecond,
			}, redisstore.NewTickStreams(client), slog.New(slog.DiscardHandler))
			require.NoError(b, err)
			stored := func() int64 {
				var length *redis.IntCmd
				require.NoError(b, client.Pipeline(b.Context(), func(pipe redis.Pipeliner) { length = pipe.XLen(b.Context(), "insights:sales") }))
				return length.Val()
			}
			tick := insight.Tick{Kind: insight.Sale, At: time.Now().UTC(), StoreID: uuid.New(), ProductID: uuid.New(), Units: 1, UnitPrice: 6930, Amount: 6930}
			before := stored()

			for b.Loop() {
				require.NoError(b, c.Around(b.Context(), func() error {
					for range ticks {
						tick.ID++
						c.Take(b.Context(), []insight.Tick{tick})
					}
					return nil
				}))
			}
			require.Equal(b, tick.ID, stored()-before, "every tick must reach Redis")
			b.ReportMetric(float64(tick.ID)/b.Elapsed().Seconds(), "ticks/s")
		})
	}
}
