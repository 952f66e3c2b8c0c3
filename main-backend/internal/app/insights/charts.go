package insights

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/app/catalog"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/food"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/main-backend/internal/ports/insightsports"
	"lastcall/platform/page"
)

// Charts shows a seller how a product sells. It reads no order.
type Charts struct {
	Clock    ports.Clock
	Guard    *catalog.Guard
	Products catalogports.Products
	Stores   catalogports.Stores
	Charts   insightsports.Charts
}

// SeriesRequest asks for a page of a product's series, as the seller typed it.
type SeriesRequest struct {
	StoreID   uuid.UUID
	ProductID uuid.UUID
	Interval  insight.Interval
	From, To  string
	Page      page.Request
}

// Candles returns the oldest first. Intervals without sales or refunds are left out.
func (s *Charts) Candles(ctx context.Context, actor access.Actor, request SeriesRequest) (page.List[insight.Bar], error) {
	series, after, err := s.parse(ctx, actor, request)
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
func (s *Charts) Demand(ctx context.Context, actor access.Actor, request SeriesRequest) (page.List[insight.Tally], error) {
	series, after, err := s.parse(ctx, actor, request)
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
func (s *Charts) Outlook(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID) ([]insight.DayResult, insight.Advice, error) {
	product, err := s.product(ctx, actor, storeID, productID)
	if err != nil {
		return nil, insight.Advice{}, err
	}
	days, err := s.Charts.DayResults(ctx, storeID, productID, s.Clock.Now(), insight.OutlookDays)
	return days, insight.Advise(days, product.State().DailyQuantity), err
}

func (s *Charts) parse(ctx context.Context, actor access.Actor, request SeriesRequest) (series insight.Series, after *time.Time, err error) {
	if _, err := s.product(ctx, actor, request.StoreID, request.ProductID); err != nil {
		return series, nil, err
	}
	shop, err := s.Stores.Get(ctx, request.StoreID)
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

func (s *Charts) product(ctx context.Context, actor access.Actor, storeID, productID uuid.UUID) (*food.Product, error) {
	if err := s.Guard.Check(ctx, actor, access.ViewInsights, storeID); err != nil {
		return nil, err
	}
	return s.Products.Get(ctx, storeID, productID)
}
