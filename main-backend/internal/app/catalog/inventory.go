package catalog

import (
	"context"
	"time"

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
	return event.Levels, i.announce(ctx, event)
}

// Reserve gives a locked offer its waiting list's new figures. Units that are no longer reserved go on sale.
func (i *Inventory) Reserve(ctx context.Context, day store.Day, before stock.Level, demand stock.Demand, reserved int, now time.Time) error {
	after := before
	if after.Demand, after.Reserved = demand, reserved; after == before {
		return nil
	}
	after, err := i.Offers.Reserve(ctx, day.ID(), after)
	if err != nil {
		return err
	}
	return i.announce(ctx, stock.Event{Kind: stock.ReserveChanged, At: now, Day: day, Levels: []stock.Level{after}, Released: before.Reserved - reserved})
}

// HandOut is Reserve for units that an order takes in the same transaction. Those are never on sale, but a remainder that serves nobody is.
func (i *Inventory) HandOut(ctx context.Context, day store.Day, level stock.Level, demand stock.Demand, units int, now time.Time) (stock.Level, error) {
	remainder := level.Reserved - units
	level.Demand, level.Reserved = demand, demand.Claim(level.Free()-units)
	level, err := i.Offers.Reserve(ctx, day.ID(), level)
	if err != nil || remainder <= level.Reserved {
		return level, err
	}
	taken := level
	taken.Held += units
	return level, i.Subscriber.StockMoved(ctx, stock.Event{Kind: stock.ReserveChanged, At: now, Day: day, Levels: []stock.Level{taken}, Released: remainder - level.Reserved})
}

func (i *Inventory) announce(ctx context.Context, event stock.Event) error {
	if err := i.Subscriber.StockMoved(ctx, event); err != nil {
		return err
	}
	i.Events.Publish(ctx, event)
	return nil
}
