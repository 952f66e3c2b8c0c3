package insights

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Recorder turns what happens in the other contexts into ticks.
type Recorder struct {
	Ticks insightsports.TickCollector
}

// OrderChanged implements orderingports.Subscriber.
func (r *Recorder) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	if len(change.Effects.Ledger) > 0 {
		r.Ticks.Collect(ctx, insight.FromLedger(change.Effects.Ledger))
	}
	return nil
}

// CountRefusals implements orderingports.RefusalCounter.
func (r *Recorder) CountRefusals(ctx context.Context, storeID uuid.UUID, productIDs []uuid.UUID, now time.Time) {
	r.Ticks.Collect(ctx, insight.Refusals(storeID, productIDs, now))
}

// CountViews implements catalogports.ViewCounter.
func (r *Recorder) CountViews(ctx context.Context, offers []stock.Offer, now time.Time) {
	r.Ticks.Collect(ctx, insight.Views(offers, now))
}
