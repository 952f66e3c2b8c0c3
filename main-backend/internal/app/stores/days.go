package stores

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
)

// OpenDueDays opens the business days that have begun, each with fresh stock.
func (s *Service) OpenDueDays(ctx context.Context) error {
	now := s.Clock.Now()
	due := s.Stores.DueToOpen(ctx, now)
	return sweep.IDs(ctx, due, func(ctx context.Context, storeID uuid.UUID) error {
		_, err := s.Desk.Change(ctx, storeID, func(context.Context, *store.Store, time.Time) error { return nil })
		return err
	})
}

// CloseEarly ends the day's sales. It writes one row and touches no order: they are cancelled in the background,
// and until then each is treated as cancelled by whoever meets it.
func (s *Service) CloseEarly(ctx context.Context, claim store.Claim, date calendar.Date, note string) (store.Day, error) {
	day, err := s.changeDay(ctx, claim, func(_ context.Context, day store.Day, now time.Time) (store.Day, error) {
		return day.CloseEarly(date, note, now)
	})
	if err == nil {
		s.Gate.Forget(claim.StoreID)
	}
	return day, err
}

// Reopen resumes sales on a day that was closed early, once all its orders are cancelled.
func (s *Service) Reopen(ctx context.Context, claim store.Claim) (store.Day, error) {
	return s.changeDay(ctx, claim, func(ctx context.Context, day store.Day, now time.Time) (store.Day, error) {
		hasOpenOrders, err := s.Orders.AnyOpen(ctx, day.ID())
		if err != nil {
			return day, err
		}
		return day.Reopen(hasOpenOrders, now)
	})
}

func (s *Service) changeDay(
	ctx context.Context, claim store.Claim, decide func(context.Context, store.Day, time.Time) (store.Day, error),
) (store.Day, error) {
	var day store.Day
	_, err := s.Desk.ChangeOwn(ctx, claim, func(ctx context.Context, shop *store.Store, now time.Time) error {
		if shop.State().Status == store.Suspended {
			return store.ErrSuspended
		}
		latest, err := s.Days.LockLatest(ctx, claim.StoreID)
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
