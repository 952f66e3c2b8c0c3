package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
)

// Adjusted is an offer after its quantity changed.
type Adjusted struct {
	Now   time.Time
	Day   store.Day
	Offer stock.Offer
}

// Subject implements app.Result.
func (a Adjusted) Subject() ports.Subject { return ports.Subject{StoreID: a.Day.StoreID} }

// AdjustStock changes today's quantity by a difference, so that it cannot undo a sale made meanwhile.
func (s *Products) AdjustStock(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID, delta int, request app.Request[Adjusted]) error {
	request = request.For(actor, "adjustStock", storeID, productID)
	return app.Once(ctx, s.Idempotency, request, func(ctx context.Context) (adjusted Adjusted, err error) {
		_, err = s.Updater.UpdateAs(ctx, actor, access.AdjustStock, storeID, func(ctx context.Context, _ *store.Store, now time.Time) error {
			adjusted, err = s.adjust(ctx, storeID, productID, delta, now)
			return err
		})
		return adjusted, err
	})
}

func (s *Products) adjust(ctx context.Context, storeID, productID uuid.UUID, delta int, now time.Time) (Adjusted, error) {
	if _, err := s.Products.Get(ctx, storeID, productID); err != nil {
		return Adjusted{}, err
	}
	today, err := s.Days.LockLatestShared(ctx, storeID)
	if err != nil {
		return Adjusted{}, err
	}
	if !today.UnderWay(now) {
		return Adjusted{}, store.ErrClosed
	}
	if today.Recalled(productID) {
		return Adjusted{}, store.ErrRecalled
	}
	offers, err := s.Inventory.Lock(ctx, today.ID(), []uuid.UUID{productID})
	if err != nil {
		return Adjusted{}, err
	}
	if len(offers) == 0 { // It was retired before the day opened.
		return Adjusted{}, food.ErrRetired
	}
	move, err := offers[0].Adjust(delta)
	if err != nil {
		return Adjusted{}, err
	}
	levels, err := s.Inventory.Apply(ctx, stock.Event{Kind: stock.QuantityChanged, At: now, Day: today.Day, Moves: []stock.Move{move}})
	if err != nil {
		return Adjusted{}, err
	}
	// A till's count from before this must not undo it.
	err = s.Counts.Save(ctx, []stock.Count{{ProductID: productID, Date: today.Date, Available: levels[0].Free(), AsOf: now}})
	return Adjusted{Now: now, Day: today.Day, Offer: stock.Offer{Product: offers[0].Product, Level: levels[0]}}, err
}
