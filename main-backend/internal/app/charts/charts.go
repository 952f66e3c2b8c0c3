// Package charts shows a seller how a product sells. It reads no order.
package charts

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/products"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
)

// Service holds the use cases.
type Service struct {
	Clock    ports.Clock
	Products *products.Service
	Stores   ports.Stores
	Charts   ports.Charts
}

// Request asks for a page of a product's series, as the seller typed it.
type Request struct {
	Claim     store.Claim
	ProductID uuid.UUID
	Interval  insight.Interval
	From, To  string
	Page      page.Request
}

// Candles returns the oldest first. Intervals without sales or refunds are left out.
func (s *Service) Candles(ctx context.Context, request Request) (page.List[insight.Bar], error) {
	series, after, err := s.parse(ctx, request)
	if err != nil {
		return page.List[insight.Bar]{}, err
	}
	bars, err := s.Charts.Bars(ctx, series, s.Clock.Now(), after, request.Page.Limit+1)
	if err != nil {
		return page.List[insight.Bar]{}, err
	}
	return page.Cut(request.Page, bars, func(bar insight.Bar) time.Time { return bar.Start })
}

// Demand returns the oldest first.
func (s *Service) Demand(ctx context.Context, request Request) (page.List[insight.Tally], error) {
	series, after, err := s.parse(ctx, request)
	if err != nil {
		return page.List[insight.Tally]{}, err
	}
	tallies, err := s.Charts.Tallies(ctx, series, after, request.Page.Limit+1)
	if err != nil {
		return page.List[insight.Tally]{}, err
	}
	return page.Cut(request.Page, tallies, func(tally insight.Tally) time.Time { return tally.Start })
}

// Outlook returns the product's latest business days, and advice for the next.
func (s *Service) Outlook(ctx context.Context, claim store.Claim, productID uuid.UUID) ([]insight.DayResult, insight.Advice, error) {
	product, err := s.Products.Get(ctx, claim, productID)
	if err != nil {
		return nil, insight.Advice{}, err
	}
	days, err := s.Charts.DayResults(ctx, claim.StoreID, productID, s.Clock.Now(), insight.OutlookDays)
	return days, insight.Advise(days, product.DailyQuantity), err
}

func (s *Service) parse(ctx context.Context, request Request) (series insight.Series, after *time.Time, err error) {
	if _, err := s.Products.Get(ctx, request.Claim, request.ProductID); err != nil {
		return series, nil, err
	}
	shop, err := s.Stores.Get(ctx, request.Claim.StoreID)
	if err != nil {
		return series, nil, err
	}
	if series, err = insight.ParseSeries(request.Interval, request.From, request.To, shop.Schedule.Zone.Location(), s.Clock.Now()); err != nil {
		return series, nil, err
	}
	series.StoreID, series.ProductID = shop.ID, request.ProductID
	after, err = page.After[time.Time](request.Page)
	return series, after, err
}
