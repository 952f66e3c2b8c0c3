// Package stockkeeper is the one way in which units move, for orders and for sellers alike.
package stockkeeper

import (
	"context"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports"
)

// Keeper moves units and announces it.
type Keeper struct {
	Offers ports.Offers
	Alerts ports.OfferAlerts
	Events ports.StockEvents
}

// Apply makes the event's moves in the context's transaction, and returns the figures after them.
func (k *Keeper) Apply(ctx context.Context, event stock.Event) (levels []stock.Level, err error) {
	if len(event.Moves) > 0 {
		if event.Levels, err = k.Offers.Move(ctx, event.Day.ID(), event.Moves); err != nil {
			return nil, err
		}
	}
	if alerts := notice.Restocked(event); len(alerts) > 0 {
		if err := k.Alerts.Add(ctx, alerts); err != nil {
			return nil, err
		}
	}
	k.Events.Publish(ctx, event)
	return event.Levels, nil
}
