package insightshttp

import (
	"context"
	"time"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/phrases"
	"lastcall/main-backend/internal/app/insights"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/insight"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) chartRoutes(g web.Group) {
	const product = "GET /seller/stores/{store_id}/products/{product_id}"
	web.JSON(g, web.Route{ID: "listCandles", Pattern: product + "/candles", Summary: "List sales candles, oldest first"}, r.listCandles)
	web.JSON(g, web.Route{ID: "listDemand", Pattern: product + "/demand", Summary: "List views and refused orders, oldest first"}, r.listDemand)
	web.JSON(g, web.Route{ID: "getOutlook", Pattern: product + "/outlook",
		Summary: "Get sell-through by business day, and a quantity for the next"}, r.getOutlook)
}

type seriesInput struct {
	httpapi.ProductPath
	Interval insight.Interval `query:"interval" default:"1m" doc:"1m, 5m, 30m, 1h, or 1d for the business day"`
	From     string           `query:"from" doc:"An instant or a date; by default 100 intervals before to"`
	To       string           `query:"to" doc:"An instant, which is excluded, or a date, which is included; by default now"`
	page.Request
}

func (in *seriesInput) request() insights.SeriesRequest {
	return insights.SeriesRequest{StoreID: in.StoreID, ProductID: in.ProductID, Interval: in.Interval, From: in.From, To: in.To, Page: in.Request}
}

// Candle is a product's sales in one interval.
type Candle struct {
	Start          time.Time  `json:"start"`
	Open           *money.KRW `json:"open" doc:"The four prices are null if the interval has only refunds"`
	High           *money.KRW `json:"high"`
	Low            *money.KRW `json:"low"`
	Close          *money.KRW `json:"close"`
	Units          int64      `json:"units"`
	Revenue        money.KRW  `json:"revenue"`
	RefundedUnits  int64      `json:"refunded_units"`
	RefundedAmount money.KRW  `json:"refunded_amount"`
	Verified       bool       `json:"verified" doc:"The interval is over, and recomputed from the sales ledger"`
}

func presentCandle(bar insight.Bar) Candle {
	bar.Start = bar.Start.UTC()
	return Candle(bar)
}

func (r *Routes) listCandles(ctx context.Context, in *seriesInput) (page.List[Candle], error) {
	list, err := r.Charts.Candles(ctx, httpapi.Actor(ctx), in.request())
	return page.Map(list, presentCandle), err
}

// Interest is the demand for a product.
type Interest struct {
	Views         int64 `json:"views"`
	SoldOutViews  int64 `json:"sold_out_views" doc:"The part of views at which it was sold out"`
	RefusedOrders int64 `json:"refused_orders"`
	Approximate   bool  `json:"approximate" doc:"Always true: no ledger stands behind these counts"`
}

func presentInterest(i insight.Interest) Interest {
	return Interest{Views: i.Views, SoldOutViews: i.SoldOutViews, RefusedOrders: i.RefusedOrders, Approximate: true}
}

// Demand is the interest in one interval.
type Demand struct {
	Start time.Time `json:"start"`
	Interest
}

func (r *Routes) listDemand(ctx context.Context, in *seriesInput) (page.List[Demand], error) {
	list, err := r.Charts.Demand(ctx, httpapi.Actor(ctx), in.request())
	return page.Map(list, func(t insight.Tally) Demand {
		return Demand{Start: t.Start.UTC(), Interest: presentInterest(t.Interest)}
	}), err
}

// Outlook is how a product has sold lately, and how much to list.
type Outlook struct {
	SuggestedQuantity int          `json:"suggested_quantity"`
	Reasoning         string       `json:"reasoning" doc:"One sentence, in the account's language"`
	Days              []OutlookDay `json:"days" doc:"Up to 14, the latest first"`
}

// OutlookDay is one business day.
type OutlookDay struct {
	BusinessDate     calendar.Date `json:"business_date" format:"date"`
	Quantity         int           `json:"quantity"`
	Sold             int           `json:"sold"`
	SellThrough      float64       `json:"sell_through" doc:"From 0 to 1"`
	MinutesToSellOut *int          `json:"minutes_to_sell_out" nullable:"true" doc:"From opening; null unless it sold out"`
	UnmetDemand      int           `json:"unmet_demand" doc:"An estimate, in units"`
	Demand           Interest      `json:"demand"`
}

func (r *Routes) getOutlook(ctx context.Context, in *httpapi.ProductPath) (Outlook, error) {
	days, advice, err := r.Charts.Outlook(ctx, httpapi.Actor(ctx), in.StoreID, in.ProductID)
	return Outlook{
		SuggestedQuantity: advice.Quantity,
		Reasoning:         phrases.Advice(advice, httpapi.Account(ctx).Language),
		Days: convert.Slice(days, func(d insight.DayResult) OutlookDay {
			day := OutlookDay{
				BusinessDate: d.Date, Quantity: d.Quantity, Sold: d.Sold, SellThrough: d.SellThrough(),
				UnmetDemand: d.UnmetDemand(), Demand: presentInterest(d.Interest),
			}
			if took, soldOut := d.TimeToSellOut(); soldOut {
				day.MinutesToSellOut = new(int(took.Minutes()))
			}
			return day
		}),
	}, err
}
