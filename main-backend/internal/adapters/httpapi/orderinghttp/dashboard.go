package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/domain/stock"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) dashboardRoute(g web.Group) {
	web.JSON(g, web.Route{ID: "getDashboard", Pattern: "GET /seller/stores/{store_id}/dashboard",
		Summary: "Get today's stock and open orders"}, r.getDashboard)
}

// Dashboard is a store's latest business day.
type Dashboard struct {
	cataloghttp.BusinessDay
	TakingOrders bool                      `json:"taking_orders"`
	Offers       []cataloghttp.SellerOffer `json:"offers"`
	OpenOrders   page.List[StoreOrder]     `json:"open_orders" doc:"Its cursor continues in the order list with status=paid,accepted"`
}

func (r *Routes) getDashboard(ctx context.Context, in *httpapi.StorePath) (Dashboard, error) {
	board, err := r.Fulfilment.Dashboard(ctx, httpapi.Actor(ctx), in.StoreID)
	return Dashboard{
		BusinessDay:  cataloghttp.PresentDay(board.StoreDay.Day),
		TakingOrders: board.StoreDay.TakesOrders(board.Now),
		Offers: convert.Slice(board.Offers, func(offer stock.Offer) cataloghttp.SellerOffer {
			return cataloghttp.PresentSellerOffer(offer, board.StoreDay.Day, board.Now)
		}),
		OpenOrders: page.Map(board.OpenOrders, presentStoreOrder),
	}, err
}
