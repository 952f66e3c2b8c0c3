package catalog

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
)

// Counting sets stock to what a till or a clerk has counted.
type Counting struct {
	Updater   *Updater
	Inventory *Inventory
	Days      catalogports.Days
	Products  catalogports.Products
	Counts    catalogports.Counts
	Orders    catalogports.OpenOrders
}

// Counted is the stock after a count.
type Counted struct {
	Date calendar.Date
	// Opened is false if the business day has not begun.
	Opened bool
	// Items are in the message's order.
	Items []CountedItem
}

// CountedItem is one product's part of it.
type CountedItem struct {
	Product food.State
	Outcome stock.Outcome
	Level   stock.Level
}

// Set makes the counts what is left to sell: today, or else on the coming business day.
func (s *Counting) Set(ctx context.Context, actor access.Actor, storeID uuid.UUID, message stock.Message) (counted Counted, err error) {
	_, err = s.Updater.UpdateAs(ctx, actor, access.AdjustStock, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		items, err := stock.ParseItems(message.Items, message.AsOf, now)
		if err != nil {
			return err
		}
		products, err := s.find(ctx, storeID, items)
		if err == nil {
			counted, err = s.set(ctx, shop.State(), products, items, message.Date, now)
		}
		return err
	})
	return counted, err
}

// find returns each item's product.
func (s *Counting) find(ctx context.Context, storeID uuid.UUID, items []stock.Item) ([]food.State, error) {
	ids, skus := make([]uuid.UUID, len(items)), make([]string, len(items))
	for i, item := range items {
		ids[i], skus[i] = item.ProductID, item.SKU
	}
	known, err := s.Products.Named(ctx, storeID, ids, skus)
	if err != nil {
		return nil, err
	}
	return stock.ProductsOf(items, known)
}

func (s *Counting) set(ctx context.Context, shop store.State, products []food.State, items []stock.Item, typed calendar.Date, now time.Time) (Counted, error) {
	day, err := s.dayToCount(ctx, shop, now)
	if err != nil {
		return Counted{}, err
	}
	named, err := day.ParseDate(typed, shop.Schedule.Zone.DateAt(now))
	if err != nil {
		return Counted{}, err
	}
	ids := make([]uuid.UUID, len(products))
	for i, product := range products {
		ids[i] = product.ID
	}
	latest, err := s.Counts.Of(ctx, ids)
	if err != nil {
		return Counted{}, err
	}
	counted := Counted{Date: day.Date, Opened: day.Opened}
	var applied []stock.Count
	for i, product := range products {
		count := stock.Count{ProductID: product.ID, Date: day.Date, Available: items[i].Available, AsOf: items[i].AsOf}
		outcome := count.Judge(product, day, named, latest[product.ID])
		if outcome == stock.Applied && !count.Repeats(latest[product.ID]) {
			applied, latest[product.ID] = append(applied, count), count
		}
		counted.Items = append(counted.Items, CountedItem{Product: product, Outcome: outcome, Level: stock.Planned(product, day.Date, latest[product.ID])})
	}
	if len(applied) > 0 {
		err = s.Counts.Save(ctx, applied)
	}
	if err != nil || !day.Opened {
		return counted, err
	}
	levels, err := s.move(ctx, day.Day, ids, applied, now)
	for i, id := range ids {
		counted.Items[i].Level = levels[id]
	}
	return counted, err
}

func (s *Counting) dayToCount(ctx context.Context, shop store.State, now time.Time) (stock.CountedDay, error) {
	latest, err := s.Days.LockLatestShared(ctx, shop.ID)
	if err != nil {
		return stock.CountedDay{}, err
	}
	if latest.UnderWay(now) {
		earlier, err := s.Days.LockShared(ctx, store.DayID{StoreID: shop.ID, Date: latest.Date.AddDays(-1)})
		return stock.CountedDay{Day: latest.Day, Opened: true, Previous: earlier.Window}, err
	}
	coming := store.Day{StoreID: shop.ID, Window: shop.Schedule.Next(latest.Window, now)}
	if coming.Date == "" {
		err = store.ErrClosed
	}
	return stock.CountedDay{Day: coming, Previous: latest.Window}, err
}

// move reads the orders once it has the offers' locks. An order moves its units last, so each is either seen, or has yet to take them.
func (s *Counting) move(ctx context.Context, day store.Day, ids []uuid.UUID, counts []stock.Count, now time.Time) (map[uuid.UUID]stock.Level, error) {
	offers, err := s.Inventory.Lock(ctx, day.ID(), ids)
	if err != nil {
		return nil, err
	}
	levels := map[uuid.UUID]stock.Level{}
	for _, offer := range offers {
		levels[offer.ProductID] = offer.Level
	}
	var taken map[uuid.UUID]int
	if late := slices.DeleteFunc(slices.Clone(counts), func(count stock.Count) bool { return count.AsOf.Equal(now) }); len(late) > 0 {
		if taken, err = s.Orders.TakenSince(ctx, day, late); err != nil {
			return nil, err
		}
	}
	event := stock.Event{Kind: stock.QuantityChanged, At: now, Day: day}
	for _, count := range counts {
		if move := levels[count.ProductID].MoveTo(count, taken[count.ProductID]); move.Quantity != 0 {
			event.Moves = append(event.Moves, move)
		}
	}
	if len(event.Moves) == 0 {
		return levels, nil
	}
	moved, err := s.Inventory.Apply(ctx, event)
	for _, level := range moved {
		levels[level.ProductID] = level
	}
	return levels, err
}
