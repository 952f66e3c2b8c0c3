// Package aftercommit runs what must follow a commit and never a rollback: domain event handlers, ticks and alerts.
package aftercommit

import (
	"context"
	"log/slog"

	"lastcall/main-backend/internal/adapters/collector"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/postgres"
)

// StockHandler takes an event without blocking: the request that caused it is still waiting.
type StockHandler func(stock.Event)

// StockEvents implements ports.StockEvents.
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

// Ticks implements ports.TickCollector.
type Ticks struct {
	DB        *postgres.DB
	Collector *collector.Collector
}

func (t *Ticks) Collect(ctx context.Context, ticks []insight.Tick) {
	t.DB.AfterCommit(ctx, func(ctx context.Context) { t.Collector.Take(ctx, ticks) })
}

// Alerts implements ports.Alerts with log lines that an alert rule watches for.
type Alerts struct {
	DB  *postgres.DB
	Log *slog.Logger
}

func (a *Alerts) RefundFailed(ctx context.Context, state order.State) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.ErrorContext(ctx, "[CRITICAL] refund failed and is still owed",
			"payment_id", state.PaymentID, "order_id", state.ID, "store_id", state.Day.StoreID,
			"owed", state.Refund.Total-state.Refund.PaidBack(),
			"error_kind", state.Refund.Failure.Kind, "error_detail", state.Refund.Failure.Detail)
	})
}

func (a *Alerts) BaselineNeeded(ctx context.Context, stream insight.Stream) {
	a.Log.ErrorContext(ctx, "[CRITICAL] insights stream has history but no checkpoint, and waits for a baseline", "stream", stream)
}

func (a *Alerts) StreamGap(ctx context.Context, stream insight.Stream, checkpoint insight.Position) {
	a.DB.AfterCommit(ctx, func(ctx context.Context) {
		a.Log.WarnContext(ctx, "insights stream has lost its checkpoint's entry, and goes on after a gap", "stream", stream, "checkpoint", checkpoint)
	})
}
