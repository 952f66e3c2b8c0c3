package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/ordering"
	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) fulfilmentRoutes(g web.Group) {
	const orders = " /seller/stores/{store_id}/orders"
	const one = orders + "/{order_id}"
	web.JSON(g, web.Route{ID: "listStoreOrders", Pattern: "GET" + orders, Summary: "List a store's orders, newest first"}, r.listStoreOrders)
	web.JSON(g, web.Route{ID: "getStoreOrder", Pattern: "GET" + one, Summary: "Get a store's order"}, r.getStoreOrder)
	web.JSON(g, web.Route{ID: "acceptOrder", Pattern: "POST" + one + "/accept", Summary: "Accept a paid order"}, r.acceptOrder)
	web.JSON(g, web.Route{ID: "cancelStoreOrder", Pattern: "POST" + one + "/cancel",
		Summary: "Cancel and refund an uncollected order"}, r.cancelStoreOrder)
	web.JSON(g, web.Route{ID: "refundStoreOrder", Pattern: "POST" + one + "/refund",
		Summary: "Refund some of an order, or all"}, r.refundStoreOrder)
	web.JSON(g, web.Route{ID: "redeemPickupCode", Pattern: "POST /seller/stores/{store_id}/pickups",
		Summary: "Hand an order over by its pickup code"}, r.redeemPickupCode)
}

// StoreOrderSearch asks for a page of a store's orders.
type StoreOrderSearch struct {
	httpapi.StorePath
	SalesSearch
}

// SalesSearch is embedded by the inputs of sellers' order lists.
type SalesSearch struct {
	OrderSearch
	RefundStatuses []string `query:"refund_status,explode" doc:"Any of pending, completed and failed"`
	From           string   `query:"from" maxLength:"64" example:"2026-03-01" doc:"The first business day"`
	To             string   `query:"to" maxLength:"64" example:"2026-03-31" doc:"The last one"`
	page.Request
}

func (in *SalesSearch) search() ordering.Search {
	search := in.OrderSearch.search()
	search.RefundStatuses, search.From, search.To = httpapi.CommaLists[order.RefundStatus](in.RefundStatuses), in.From, in.To
	return search
}

func (r *Routes) listStoreOrders(ctx context.Context, in *StoreOrderSearch) (OrderPage[StoreOrder], error) {
	listing, err := r.Fulfilment.List(ctx, httpapi.Actor(ctx), in.StoreID, in.search(), in.Request)
	return presentListing(listing, presentStoreOrder), err
}

// StoreOrderPath is embedded by the inputs of routes below a store's order.
type StoreOrderPath struct {
	httpapi.StorePath
	OrderPath
}

func (r *Routes) getStoreOrder(ctx context.Context, in *StoreOrderPath) (StoreOrder, error) {
	view, err := r.Fulfilment.Get(ctx, httpapi.Actor(ctx), in.StoreID, in.OrderID)
	return presentStoreOrder(view), err
}

type acceptOrderInput struct {
	StoreOrderPath
	Body *Reason
}

func (r *Routes) acceptOrder(ctx context.Context, in *acceptOrderInput) (StoreOrder, error) {
	view, err := r.Fulfilment.Accept(ctx, httpapi.Actor(ctx), in.StoreID, in.OrderID, convert.OrZero(in.Body).Reason)
	return presentStoreOrder(view), err
}

// SellerCancellation asks to cancel an order.
type SellerCancellation struct {
	Reason
	Restock bool `json:"restock,omitempty" doc:"Put the units back on sale; otherwise they are taken to be gone"`
}

type cancelStoreOrderInput struct {
	StoreOrderPath
	Body *SellerCancellation
}

func (r *Routes) cancelStoreOrder(ctx context.Context, in *cancelStoreOrderInput) (StoreOrder, error) {
	body := convert.OrZero(in.Body)
	view, err := r.Fulfilment.Cancel(ctx, httpapi.Actor(ctx), in.StoreID, in.OrderID, body.Reason.Reason, body.Restock)
	return presentStoreOrder(view), err
}

// Pickup is the code that the person at the counter shows.
type Pickup struct {
	Code string `json:"code" maxLength:"64" doc:"In either letter case, with or without a hyphen"`
}

type redeemInput struct {
	httpapi.StorePath
	httpapi.Idempotent
	Body Pickup
}

func (r *Routes) redeemPickupCode(ctx context.Context, in *redeemInput) (StoreOrder, error) {
	var redeemed StoreOrder
	people, err := r.Fulfilment.Redeem(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.Code, app.Request[ordering.View]{Key: in.Key, Reply: &redeemed})
	redeemed.name(people)
	return redeemed, err
}
