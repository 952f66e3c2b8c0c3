package catalog

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
)

// Inventory is the one way in which units move, for orders and for sellers alike.
type Inventory struct {
	Offers     catalogports.Offers
	Subscriber catalogports.Subscriber
	Events     catalogports.StockEvents
}

// Lock returns the day's offers of the products. They stay as they are until the context's transaction ends.
func (i *Inventory) Lock(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error) {
	return i.Offers.Lock(ctx, day, productIDs)
}

// Apply makes the event's moves in the context's transaction, and returns the figures after them.
func (i *Inventory) Apply(ctx context.Context, event stock.Event) (levels []stock.Level, err error) {
	if event.Levels, err = i.Offers.Move(ctx, event.Day.ID(), event.Moves); err != nil {
		return nil, err
	}
	if err := i.Subscriber.StockMoved(ctx, event); err != nil {
		return nil, err
	}
	i.Events.Publish(ctx, event)
	return event.Levels, nil
}
