package orderinghttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/adapters/httpapi/cataloghttp"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) chainRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "listChainOrders", Pattern: "GET /seller/orders", Summary: "List the orders of all your stores, newest first"}, r.listChainOrders)
	web.JSON(g, web.Route{ID: "getChainDashboard", Pattern: "GET /seller/dashboard", Summary: "Get today's figures for each of your stores"}, r.getChainDashboard)
}

func (r *Routes) listChainOrders(ctx context.Context, in *SalesSearch) (OrderPage[StoreOrder], error) {
	listing, err := r.Chain.Orders(ctx, httpapi.Actor(ctx), in.search(), in.Request)
	return presentListing(listing, presentStoreOrder), err
}

// ChainDashboard has the oldest store first.
type ChainDashboard struct {
	page.List[Branch]
	Total *Activity `json:"total,omitempty" doc:"Of all the stores whose day is under way. Only the first page has it"`
}

// Branch is a store's latest business day.
type Branch struct {
	StoreID   uuid.UUID    `json:"store_id" format:"uuid"`
	StoreName string       `json:"store_name"`
	Status    store.Status `json:"status" enum:"draft,published,suspended"`
	cataloghttp.BusinessDay
	TakingOrders bool `json:"taking_orders"`
	Activity
}

// Activity counts orders and units.
type Activity struct {
	ToAccept   int `json:"to_accept" doc:"Orders that are paid"`
	ToHandOver int `json:"to_hand_over" doc:"Orders that are accepted"`
	Available  int `json:"available" doc:"Units, like the next two"`
	Held       int `json:"held"`
	Sold       int `json:"sold"`
}

func (r *Routes) getChainDashboard(ctx context.Context, in *page.Request) (ChainDashboard, error) {
	board, now, err := r.Chain.Dashboard(ctx, httpapi.Actor(ctx), *in)
	shown := ChainDashboard{List: page.Map(board.List, func(b orderingports.Branch) Branch {
		return Branch{
			StoreID: b.StoreID, StoreName: b.StoreName, Status: b.Status, BusinessDay: cataloghttp.PresentDay(b.Day),
			TakingOrders: b.TakesOrders(now), Activity: Activity(b.Activity),
		}
	})}
	if board.All != nil {
		shown.Total = new(Activity(orderingports.TotalAt(now, board.All)))
	}
	return shown, err
}
