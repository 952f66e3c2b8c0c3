package httpapi

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) dayRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "closeStore", Pattern: "POST /seller/stores/{store_id}/close", Status: http.StatusAccepted,
		Summary: "End today's sales; open orders are cancelled and refunded in the background"}, a.closeStore)
	web.JSON(g, web.Route{ID: "reopenStore", Pattern: "POST /seller/stores/{store_id}/reopen",
		Summary: "Resume sales once the closing has cancelled every order"}, a.reopenStore)
	web.JSON(g, web.Route{ID: "getDashboard", Pattern: "GET /seller/stores/{store_id}/dashboard",
		Summary: "Get today's stock and open orders"}, a.getDashboard)
}

// Closing asks to close early.
type Closing struct {
	Reason       string        `json:"reason,omitempty" doc:"Shown to the customers; up to 200 characters"`
	BusinessDate calendar.Date `json:"business_date,omitempty" doc:"Guards against closing a later day by mistake"`
}

type closeStoreInput struct {
	StorePath
	Body *Closing
}

func (a *API) closeStore(ctx context.Context, in *closeStoreInput) (BusinessDay, error) {
	closing := orZero(in.Body)
	day, err := a.Stores.CloseEarly(ctx, in.claim(ctx), closing.BusinessDate, closing.Reason)
	return presentDay(day), err
}

func (a *API) reopenStore(ctx context.Context, in *StorePath) (BusinessDay, error) {
	day, err := a.Stores.Reopen(ctx, in.claim(ctx))
	return presentDay(day), err
}

// Dashboard is a store's latest business day.
type Dashboard struct {
	BusinessDay
	TakingOrders bool                  `json:"taking_orders"`
	Offers       []SellerOffer         `json:"offers"`
	OpenOrders   page.List[StoreOrder] `json:"open_orders" doc:"Its cursor continues in the order list with status=paid,accepted"`
}

func (a *API) getDashboard(ctx context.Context, in *StorePath) (Dashboard, error) {
	board, err := a.Stores.Dashboard(ctx, in.claim(ctx))
	if err != nil {
		return Dashboard{}, err
	}
	openOrders := page.Map(board.OpenOrders, presentStoreOrder)
	return Dashboard{
		BusinessDay:  presentDay(board.Trading.Day),
		TakingOrders: board.Trading.TakesOrders(board.Now),
		Offers: convert(board.Offers, func(offer stock.Offer) SellerOffer {
			return presentSellerOffer(offer, board.Trading.Day, board.Now)
		}),
		OpenOrders: openOrders,
	}, a.addProfiles(ctx, openOrders.Items, board.OpenOrders.Items...)
}
