package integration

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/statement"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/main-backend/internal/ports/orderingports"
)

// Recorder turns what happens in the other contexts into events. A change without an event costs no statement.
type Recorder struct {
	Events integrationports.Events
}

// OrderChanged implements orderingports.Subscriber.
func (r *Recorder) OrderChanged(ctx context.Context, change orderingports.OrderChange) error {
	return r.record(ctx, feed.OfOrder(change.Order, change.Effects.Changes, change.Conditions.Now))
}

// PayoutChanged implements financeports.Subscriber.
func (r *Recorder) PayoutChanged(ctx context.Context, before, after statement.Payout, now time.Time) error {
	return r.record(ctx, feed.OfPayout(before, after, now))
}

func (r *Recorder) record(ctx context.Context, events []feed.Event) error {
	if len(events) == 0 {
		return nil
	}
	return r.Events.Append(ctx, events)
}
