package supporthttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/adapters/httpapi/orderinghttp"
	"lastcall/main-backend/internal/app/support"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/supportports"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) ratingRoutes(customers, sellers, operators web.Group) {
	const trend = "Get a store's ratings of the last 6 months, by month and by tag"
	web.JSON(customers, web.Route{ID: "rateOrder", Pattern: "PUT /orders/{order_id}/rating", Summary: "Rate an order, for 7 days after its pickup"}, r.rate)
	web.JSON(customers, web.Route{ID: "getRating", Pattern: "GET /orders/{order_id}/rating", Summary: "Get your rating of an order"}, r.getRating)
	web.JSON(sellers, web.Route{ID: "getOwnRatings", Pattern: "GET /seller/stores/{store_id}/ratings", Summary: trend}, r.getTrend)
	web.JSON(operators, web.Route{ID: "getStoreRatings", Pattern: "GET /stores/{store_id}/ratings", Summary: trend}, r.getTrend)
	web.JSON(operators, web.Route{ID: "getWorstStores", Pattern: "GET /worst-stores", Summary: "Get the stores with the worst ratings and complaint rates"}, r.getWorst)
}

// Rating is a customer's. Nobody else sees it by itself.
type Rating struct {
	Stars          int          `json:"stars" minimum:"1" maximum:"5"`
	Tags           []rating.Tag `json:"tags" required:"false" doc:"Any of rating_tags in /options"`
	OfferComplaint bool         `json:"offer_complaint" readOnly:"true" doc:"True with one or two stars, while the customer can complain"`
}

func presentRated(r support.Rated, err error) (Rating, error) {
	return Rating{Stars: r.Stars, Tags: convert.OrEmpty(r.Tags), OfferComplaint: r.OfferComplaint}, err
}

type rateInput struct {
	orderinghttp.OrderPath
	Body Rating
}

func (r *Routes) rate(ctx context.Context, in *rateInput) (Rating, error) {
	return presentRated(r.Ratings.Rate(ctx, httpapi.Actor(ctx), in.OrderID, in.Body.Stars, in.Body.Tags))
}

func (r *Routes) getRating(ctx context.Context, in *orderinghttp.OrderPath) (Rating, error) {
	return presentRated(r.Ratings.Of(ctx, httpapi.Actor(ctx), in.OrderID))
}

// RatingScore sums some ratings up.
type RatingScore struct {
	Average float64 `json:"average" doc:"Rounded to a tenth; 0 without a rating"`
	Count   int     `json:"count"`
}

func presentScore(s rating.Score) RatingScore {
	return RatingScore{Average: s.Average(), Count: s.Count}
}

// RatingTrend is over the last 6 months.
type RatingTrend struct {
	RatingScore
	Shown  bool          `json:"shown" doc:"Whether customers see the average, which needs 5 ratings"`
	Months []RatingMonth `json:"months" doc:"Those in Korea that have ratings, oldest first"`
	Tags   []RatingTag   `json:"tags" doc:"The most used first"`
}

// RatingMonth is by the day of the pickup.
type RatingMonth struct {
	Month calendar.Month `json:"month" example:"2026-03"`
	RatingScore
}

// RatingTag is how many ratings have a tag.
type RatingTag struct {
	Tag   rating.Tag `json:"tag"`
	Count int        `json:"count"`
}

func (r *Routes) getTrend(ctx context.Context, in *httpapi.StorePath) (RatingTrend, error) {
	trend, err := r.Ratings.Trend(ctx, httpapi.Actor(ctx), in.StoreID)
	return RatingTrend{
		RatingScore: presentScore(trend.Score), Shown: trend.Shown(),
		Months: convert.Slice(trend.Months, func(m rating.MonthScore) RatingMonth {
			return RatingMonth{Month: m.Month, RatingScore: presentScore(m.Score)}
		}),
		Tags: convert.Slice(trend.Tags, func(t rating.TagCount) RatingTag { return RatingTag(t) }),
	}, err
}

// WorstStores has up to 20 in each list, the worst first.
type WorstStores struct {
	ByRating     []StoreQuality `json:"by_rating" doc:"Published stores whose rating is shown"`
	ByComplaints []StoreQuality `json:"by_complaints" doc:"By complaints for each order"`
}

// StoreQuality is a store's rating, and its last 30 days.
type StoreQuality struct {
	StoreID    uuid.UUID                `json:"store_id" format:"uuid"`
	Name       string                   `json:"name"`
	Status     store.Status             `json:"status" enum:"draft,published,suspended"`
	Rating     *cataloghttp.StoreRating `json:"rating"`
	Orders     int                      `json:"orders"`
	Complaints int                      `json:"complaints" doc:"The orders that got one"`
}

func presentQuality(q supportports.StoreQuality) StoreQuality {
	return StoreQuality{StoreID: q.StoreID, Name: q.Name, Status: q.Status, Rating: cataloghttp.PresentRating(q.Rating), Orders: q.Orders, Complaints: q.Complaints}
}

func (r *Routes) getWorst(ctx context.Context, _ *struct{}) (WorstStores, error) {
	byRating, byComplaints, err := r.Ratings.Worst(ctx, httpapi.Actor(ctx))
	return WorstStores{ByRating: convert.Slice(byRating, presentQuality), ByComplaints: convert.Slice(byComplaints, presentQuality)}, err
}
