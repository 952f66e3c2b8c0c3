// Package aftercommit runs what must follow a commit and never a rollback: domain event handlers, ticks and alerts.
package aftercommit

import (
	"context"
	"log/slog"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/postgres"
)

// StockHandler takes an event without blocking: the request that caused it is still waiting.
type StockHandler func(stock.Event)

// StockEvents implements catalogports.StockEvents.
type StockEvents struct {
	DB       *postgres.DB
	Handlers []StockHandler
	Log      *slog.Logger
}

func (e *StockEvents) Publish(ctx context.Context, event stock.Event) {
	for _, handle := range e.Handlers {
		e.DB.AfterCommit(ctx, func(ctx context.Context) {
			defer func() { // The change is committed, so its request must not fail now.
				if cause := recover(); cause != nil {
					e.Log.ErrorContext(ctx, "stock event handler panicked", "event", event.Kind, "cause", cause)
				}
			}()
			handle(event)
		})
	}
}
