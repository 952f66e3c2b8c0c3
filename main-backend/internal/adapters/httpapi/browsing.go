package httpapi

import (
	"context"
	"time"

	"lastcall/main-backend/internal/domain/stock"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) browsingRoutes(visitors, customers web.Group) {
	web.JSON(visitors, web.Route{ID: "searchStores", Pattern: "GET /stores",
		Summary: "Search the stores; with a customer's token, q is remembered"}, a.searchStores)
	web.JSON(visitors, web.Route{ID: "getStore", Pattern: "GET /stores/{store_id}", Summary: "Get a store with today's offers"}, a.getStore)
	web.JSON(customers, web.Route{ID: "listRecentSearches", Pattern: "GET /me/recent-searches", Summary: "List your last 10 searches"}, a.listRecentSearches)
	web.Empty(customers, web.Route{ID: "forgetSearches", Pattern: "DELETE /me/recent-searches", Summary: "Delete one recent search, or all"}, a.forgetSearches)
	web.JSON(customers, web.Route{ID: "listFavourites", Pattern: "GET /me/favourites", Summary: "List your favourite stores"}, a.listFavourites)
	web.Empty(customers, web.Route{ID: "addFavourite", Pattern: "PUT /me/favourites/{store_id}", Summary: "Follow a store"}, a.addFavourite)
	web.Empty(customers, web.Route{ID: "removeFavourite", Pattern: "DELETE /me/favourites/{store_id}", Summary: "Stop following a store"}, a.removeFavourite)
}

// Storefront is a store as customers see it.
type Storefront struct {
	StoreProfile
	BusinessDay
	TakingOrders bool       `json:"taking_orders"`
	NextOpensAt  *time.Time `json:"next_opens_at"`
	DistanceM    *int       `json:"distance_m" doc:"Null unless the search was by distance"`
	Offers       []Offer    `json:"offers" doc:"Empty outside the store's hours"`
}

func presentStorefront(front ports.Storefront) Storefront {
	takingOrders := front.Day.Selling(front.Now)
	return Storefront{
		StoreProfile: presentStoreProfile(front.Store),
		BusinessDay:  presentDay(front.Day),
		TakingOrders: takingOrders,
		NextOpensAt:  instant(front.Store.NextOpensAt),
		DistanceM:    front.DistanceM,
		Offers: convert(front.Offers, func(offer stock.Offer) Offer {
			shown := presentOffer(offer, front.Day, front.Now)
			if !takingOrders {
				shown.Available = 0
			}
			return shown
		}),
	}
}

func (a *API) getStore(ctx context.Context, in *StorePath) (Storefront, error) {
	front, err := a.Browsing.Storefront(ctx, in.StoreID)
	return presentStorefront(front), err
}

func (a *API) listFavourites(ctx context.Context, in *page.Request) (page.List[Storefront], error) {
	list, err := a.Browsing.Followed(ctx, callerID(ctx), *in)
	return page.Map(list, presentStorefront), err
}

func (a *API) addFavourite(ctx context.Context, in *StorePath) error {
	return a.Browsing.Follow(ctx, callerID(ctx), in.StoreID)
}

func (a *API) removeFavourite(ctx context.Context, in *StorePath) error {
	return a.Browsing.Unfollow(ctx, callerID(ctx), in.StoreID)
}
