package httpapi

import (
	"context"
	"time"

	"lastcall/main-backend/internal/app/browsing"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/web"
)

func (a *API) browsingRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "getStore", Pattern: "GET /stores/{store_id}", Summary: "Get a store with today's offers"}, a.getStore)
}

// Storefront is a store as customers see it.
type Storefront struct {
	StoreProfile
	BusinessDay
	TakingOrders bool       `json:"taking_orders"`
	NextOpensAt  *time.Time `json:"next_opens_at"`
	Offers       []Offer    `json:"offers" doc:"Empty outside the store's hours"`
}

func presentStorefront(front browsing.Storefront) Storefront {
	takingOrders := front.Trading.TakesOrders(front.Now)
	return Storefront{
		StoreProfile: presentStoreProfile(front.Store),
		BusinessDay:  presentDay(front.Trading.Day),
		TakingOrders: takingOrders,
		NextOpensAt:  instant(front.Store.NextOpensAt),
		Offers: convert(front.Offers, func(offer stock.Offer) Offer {
			shown := presentOffer(offer, front.Trading.Day, front.Now)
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
