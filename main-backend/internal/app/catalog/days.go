package catalog

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/batch"
)

// OpenDueDays opens the business days that have begun, each with fresh stock.
func (s *Stores) OpenDueDays(ctx context.Context) error {
	return batch.RunIDs(ctx, s.Stores.DueToOpen(ctx, s.Clock.Now()), func(ctx context.Context, storeID uuid.UUID) error {
		_, err := s.Updater.Update(ctx, storeID, func(context.Context, *store.Store, time.Time) error { return nil })
		return err
	})
}

// CloseEarly ends the day's sales. It writes one row and touches no order: they are cancelled in the background,
// and until then every use case treats them as cancelled.
func (s *Stores) CloseEarly(ctx context.Context, actor access.Actor, storeID uuid.UUID, date calendar.Date, note string) (store.Day, error) {
	day, err := s.updateDay(ctx, actor, storeID, func(_ context.Context, day store.Day, now time.Time) (store.Day, error) {
		if !day.ClosedEarly() {
			day.ClosedBy = actor.ID()
		}
		return day.CloseEarly(date, note, now)
	})
	if err == nil {
		s.Gate.Forget(storeID)
	}
	return day, err
}

// Reopen resumes sales on a day that was closed early, once all its orders are cancelled.
func (s *Stores) Reopen(ctx context.Context, actor access.Actor, storeID uuid.UUID) (store.Day, error) {
	return s.updateDay(ctx, actor, storeID, func(ctx context.Context, day store.Day, now time.Time) (store.Day, error) {
		hasOpenOrders, err := s.Orders.AnyOpen(ctx, day.ID())
		if err != nil {
			return day, err
		}
		return day.Reopen(hasOpenOrders, now)
	})
}

func (s *Stores) updateDay(
	ctx context.Context, actor access.Actor, storeID uuid.UUID, decide func(context.Context, store.Day, time.Time) (store.Day, error),
) (store.Day, error) {
	var day store.Day
	_, err := s.Updater.UpdateAs(ctx, actor, access.CloseStore, storeID, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if shop.State().Status == store.Suspended {
			return store.ErrSuspended
		}
		latest, err := s.Days.LockLatest(ctx, storeID)
		if err != nil {
			return err
		}
		if day, err = decide(ctx, latest.Day, now); err != nil {
			return err
		}
		return s.Days.Save(ctx, day)
	})
	return day, err
}
