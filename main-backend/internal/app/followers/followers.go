// Package followers tells a store's followers when an offer is back in stock or marked down.
package followers

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/sweep"
	"lastcall/main-backend/internal/domain/notice"
	"lastcall/main-backend/internal/ports"
)

// QuietPeriod is the least time between two alerts of one kind for one offer.
type QuietPeriod time.Duration

// Service holds the passes.
type Service struct {
	Tx          ports.Transactor
	Clock       ports.Clock
	Alerts      ports.OfferAlerts
	Days        ports.Days
	Offers      ports.Offers
	Notices     ports.Notices
	QuietPeriod QuietPeriod
}

// PassOnAlerts turns the alerts that are due into notices.
func (s *Service) PassOnAlerts(ctx context.Context) error {
	now := s.Clock.Now()
	return sweep.All(ctx,
		s.Alerts.Due(ctx, now),
		func(alert notice.Alert) uuid.UUID { return alert.ID },
		func(ctx context.Context, alert notice.Alert) error {
			return s.Tx.InTx(ctx, func(ctx context.Context) error { return s.passOn(ctx, alert, now) })
		})
}

func (s *Service) passOn(ctx context.Context, alert notice.Alert, now time.Time) error {
	if taken, err := s.Alerts.Take(ctx, alert.ID); err != nil || !taken {
		return err
	}
	trading, err := s.Days.Latest(ctx, alert.Day.StoreID)
	if err != nil {
		return err
	}
	offers, err := s.Offers.Find(ctx, alert.Day, []uuid.UUID{alert.ProductID})
	if err != nil || len(offers) == 0 {
		return err
	}
	template, onSale := alert.Notice(trading, offers[0], now)
	if !onSale {
		return nil
	}
	if first, err := s.Alerts.StartQuietPeriod(ctx, alert, now, now.Add(time.Duration(s.QuietPeriod))); err != nil || !first {
		return err
	}
	return s.Notices.QueueForFollowers(ctx, template)
}

// Prune forgets the quiet periods that are over.
func (s *Service) Prune(ctx context.Context) error {
	return s.Alerts.PruneQuietPeriods(ctx, s.Clock.Now())
}
