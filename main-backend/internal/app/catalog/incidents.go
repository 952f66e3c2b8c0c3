package catalog

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/fault"
)

var errNotOffered = fault.Invalid("business_date", "the product was not on sale on that business day")

// Recall takes back what was sold of a product on a business day, and ends its sale on that day. It touches no order:
// they are warned and refunded in the background, and from its commit on every use case applies it first. A repeat changes nothing.
func (s *Products) Recall(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID, date calendar.Date, reason string) (day store.Day, _ error) {
	_, err := s.Updater.UpdateAs(ctx, actor, access.RecallProducts, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		product, err := s.Products.Get(ctx, storeID, productID)
		if err != nil {
			return err
		}
		recall, date, err := store.ParseRecall(productID, date, reason)
		if err != nil {
			return err
		}
		recall.By = actor.ID()
		var news bool
		if day, news, err = s.recall(ctx, store.DayID{StoreID: storeID, Date: date}, recall, now); err != nil || !news || !actor.Role.IsOperator() {
			return err
		}
		return s.Oversight.ProductRecalled(ctx, shop.State(), product.State(), recall.Reason, now)
	})
	return day, err
}

func (s *Products) recall(ctx context.Context, id store.DayID, recall store.Recall, now time.Time) (_ store.Day, news bool, _ error) {
	locked, err := s.Days.Lock(ctx, id)
	if err != nil {
		return store.Day{}, false, err
	}
	offers, err := s.Inventory.Lock(ctx, id, []uuid.UUID{recall.ProductID})
	if err != nil || len(offers) == 0 {
		return store.Day{}, false, cmp.Or(err, errNotOffered)
	}
	if locked.Recalled(recall.ProductID) {
		return locked.Day, false, nil
	}
	day := locked.WithRecall(recall)
	if left := offers[0].Free(); left > 0 {
		withdrawal := stock.Event{Kind: stock.QuantityChanged, At: now, Day: day, Moves: []stock.Move{{ProductID: recall.ProductID, Quantity: -left}}}
		if _, err := s.Inventory.Apply(ctx, withdrawal); err != nil {
			return day, false, err
		}
	}
	return day, true, s.Days.Save(ctx, day)
}

// NoteFoundClosed closes a business day, also one that is over. Every order of it that was not collected is refunded in the background.
func (u *Updater) NoteFoundClosed(ctx context.Context, id store.DayID) error {
	_, err := u.Update(ctx, id.StoreID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		locked, err := u.Days.Lock(ctx, id)
		if err != nil || locked.FoundClosed {
			return err
		}
		if err := u.Days.Save(ctx, locked.AsFoundClosed(now)); err != nil {
			return err
		}
		return u.Oversight.FoundClosed(ctx, shop.State(), id.Date, now)
	})
	if err == nil {
		u.Gate.Forget(id.StoreID)
	}
	return err
}
