package cataloghttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/rating"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) browsingRoutes(visitors, customers web.Group) {
	web.JSON(visitors, web.Route{ID: "searchStores", Pattern: "GET /stores", StrictQuery: true,
		Summary: "Search the stores; with a customer's token, q is remembered"}, r.searchStores)
	web.JSON(visitors, web.Route{ID: "getStore", Pattern: "GET /stores/{store_id}", Summary: "Get a store with today's offers"}, r.getStore)
	web.JSON(customers, web.Route{ID: "listRecentSearches", Pattern: "GET /me/recent-searches", Summary: "List your last 10 searches"}, r.listRecentSearches)
	web.Empty(customers, web.Route{ID: "forgetSearches", Pattern: "DELETE /me/recent-searches", Summary: "Delete one recent search, or all"}, r.forgetSearches)
	web.JSON(customers, web.Route{ID: "listFavourites", Pattern: "GET /me/favourites", Summary: "List your favourite stores"}, r.listFavourites)
	web.Empty(customers, web.Route{ID: "addFavourite", Pattern: "PUT /me/favourites/{store_id}", Summary: "Follow a store"}, r.addFavourite)
	web.Empty(customers, web.Route{ID: "removeFavourite", Pattern: "DELETE /me/favourites/{store_id}", Summary: "Stop following a store"}, r.removeFavourite)
}

// Storefront is a store as customers see it.
type Storefront struct {
	StoreProfile
	BusinessDay
	TakingOrders       bool         `json:"taking_orders"`
	Rating             *StoreRating `json:"rating"`
	NextOpensAt        *time.Time   `json:"next_opens_at"`
	DistanceM          *int         `json:"distance_m" nullable:"true" doc:"Null unless the search was by distance"`
	Offers             []Offer      `json:"offers" doc:"Empty outside the store's hours"`
	MatchingProductIDs []uuid.UUID  `json:"matching_product_ids" nullable:"true" doc:"The offers that meet a search's words and food filters; null if it has none. Any other offer may have an excluded allergen"`
}

// StoreRating is over the last 6 months, and null below 5 ratings.
type StoreRating struct {
	_       struct{} `nullable:"true"`
	Average float64  `json:"average" doc:"From 1 to 5, rounded to a tenth"`
	Count   int      `json:"count"`
}

// PresentRating returns nil for a score that is not shown.
func PresentRating(score rating.Score) *StoreRating {
	if !score.Shown() {
		return nil
	}
	return &StoreRating{Average: score.Average(), Count: score.Count}
}

func presentStorefront(front catalogports.Storefront) Storefront {
	takingOrders := front.TakesOrders()
	return Storefront{
		StoreProfile:       presentStoreProfile(front.Store),
		BusinessDay:        PresentDay(front.Day),
		TakingOrders:       takingOrders,
		Rating:             PresentRating(front.Rating),
		NextOpensAt:        convert.Instant(front.Store.NextTakesOrdersAt()),
		DistanceM:          front.DistanceM,
		MatchingProductIDs: front.Matching,
		Offers: convert.Slice(front.Offers, func(offer stock.Offer) Offer {
			shown := presentOffer(offer, front.Day, front.Now)
			if !takingOrders {
				shown.Available = 0
			}
			return shown
		}),
	}
}

func (r *Routes) getStore(ctx context.Context, in *httpapi.StorePath) (Storefront, error) {
	front, err := r.Browsing.Storefront(ctx, httpapi.Actor(ctx), in.StoreID)
	return presentStorefront(front), err
}

func (r *Routes) listFavourites(ctx context.Context, in *page.Request) (page.List[Storefront], error) {
	list, err := r.Browsing.Followed(ctx, httpapi.Actor(ctx), *in)
	return page.Map(list, presentStorefront), err
}

func (r *Routes) addFavourite(ctx context.Context, in *httpapi.StorePath) error {
	return r.Browsing.Follow(ctx, httpapi.Actor(ctx), in.StoreID)
}

func (r *Routes) removeFavourite(ctx context.Context, in *httpapi.StorePath) error {
	return r.Browsing.Unfollow(ctx, httpapi.Actor(ctx), in.StoreID)
}
