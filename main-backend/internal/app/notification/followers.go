package notification

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/notificationports"
	"lastcall/platform/batch"
)

// QuietPeriod is the least time between two alerts of one kind for one offer.
type QuietPeriod time.Duration

// Followers tells a store's followers when an offer is back in stock or marked down.
type Followers struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Alerts      notificationports.OfferAlerts
	Days        catalogports.Days
	Offers      catalogports.Offers
	Notices     notificationports.Notices
	QuietPeriod QuietPeriod
}

// PassOnAlerts turns the alerts that are due into notices.
func (s *Followers) PassOnAlerts(ctx context.Context) error {
	now := s.Clock.Now()
	return batch.Run(ctx,
		s.Alerts.Due(ctx, now),
		func(alert notice.Alert) uuid.UUID { return alert.ID },
		func(ctx context.Context, alert notice.Alert) error {
			return s.Tx.InTx(ctx, func(ctx context.Context) error { return s.passOn(ctx, alert, now) })
		})
}

func (s *Followers) passOn(ctx context.Context, alert notice.Alert, now time.Time) error {
	if taken, err := s.Alerts.Take(ctx, alert.ID); err != nil || !taken {
		return err
	}
	storeDay, err := s.Days.Latest(ctx, alert.Day.StoreID)
	if err != nil {
		return err
	}
	offers, err := s.Offers.Find(ctx, alert.Day, []uuid.UUID{alert.ProductID})
	if err != nil || len(offers) == 0 {
		return err
	}
	template, onSale := alert.Notice(storeDay, offers[0], now)
	if !onSale {
		return nil
	}
	if first, err := s.Alerts.StartQuietPeriod(ctx, alert, now, now.Add(time.Duration(s.QuietPeriod))); err != nil || !first {
		return err
	}
	return s.Notices.QueueForFollowers(ctx, template)
}

// Prune forgets the quiet periods that are over.
func (s *Followers) Prune(ctx context.Context) error {
	return s.Alerts.PruneQuietPeriods(ctx, s.Clock.Now())
}
