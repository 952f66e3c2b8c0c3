package aftercommit

import (
	"context"

	"lastcall/main-backend/internal/adapters/ticks/collector"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/platform/postgres"
)

// Ticks implements insightsports.TickCollector.
type Ticks struct {
	DB        *postgres.DB
	Collector *collector.Collector
}

func (t *Ticks) Collect(ctx context.Context, ticks []insight.Tick) {
	t.DB.AfterCommit(ctx, func(ctx context.Context) { t.Collector.Take(ctx, ticks) })
}
