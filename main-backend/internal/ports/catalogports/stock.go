package catalogports

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
)

// Offers is the authority on stock. In a read, a day without a date is the store's latest.
type Offers interface {
	// Open gives each product on sale that has no offer for the day one: of its count for that day, or else of its daily quantity.
	Open(ctx context.Context, day store.DayID) error
	ListOfDay(ctx context.Context, day store.DayID) ([]stock.Offer, error)
	Find(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error)
	Lock(ctx context.Context, day store.DayID, productIDs []uuid.UUID) ([]stock.Offer, error)
	// Move makes all the moves or, with stock.ErrSoldOut, none. Units that it frees are reserved for the waiting list.
	Move(ctx context.Context, day store.DayID, moves []stock.Move) ([]stock.Level, error)
	// Reserve stores the reserved units and the demand of a locked offer.
	Reserve(ctx context.Context, day store.DayID, level stock.Level) (stock.Level, error)
}

// Counts keeps the latest count of each product. Changes to them are serialised by their store's lock.
type Counts interface {
	Of(ctx context.Context, productIDs []uuid.UUID) (map[uuid.UUID]stock.Count, error)
	Save(ctx context.Context, counts []stock.Count) error
}

// StockEvents hands an event to its handlers after the context's transaction commits, and never after a rollback.
type StockEvents interface {
	Publish(ctx context.Context, event stock.Event)
}

// StockGate is a copy of recent stock figures that turns away the losers of a rush. It never fails or waits long:
// when it does not know, the answer is left to Offers.
type StockGate interface {
	// Short returns the products of which too few units are left.
	Short(ctx context.Context, storeID uuid.UUID, items []order.Item, now time.Time) []uuid.UUID
	// Observe refreshes the copy with figures that were just read.
	Observe(day store.Day, levels []stock.Level)
	// Forget drops a store's figures, so that it is refused as closed and not as sold out.
	Forget(storeID uuid.UUID)
}
