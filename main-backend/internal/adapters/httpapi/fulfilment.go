package httpapi

import (
	"context"

	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) fulfilmentRoutes(g web.Group) {
	const orders = " /seller/stores/{store_id}/orders"
	const one = orders + "/{order_id}"
	web.JSON(g, web.Route{ID: "listStoreOrders", Pattern: "GET" + orders, Summary: "List a store's orders, newest first"}, a.listStoreOrders)
	web.JSON(g, web.Route{ID: "getStoreOrder", Pattern: "GET" + one, Summary: "Get a store's order"}, a.getStoreOrder)
	web.JSON(g, web.Route{ID: "acceptOrder", Pattern: "POST" + one + "/accept", Summary: "Accept a paid order"}, a.acceptOrder)
	web.JSON(g, web.Route{ID: "cancelStoreOrder", Pattern: "POST" + one + "/cancel",
		Summary: "Cancel and refund an uncollected order"}, a.cancelStoreOrder)
	web.JSON(g, web.Route{ID: "refundStoreOrder", Pattern: "POST" + one + "/refund",
		Summary: "Refund some units of an order, or all"}, a.refundStoreOrder)
	web.JSON(g, web.Route{ID: "redeemPickupCode", Pattern: "POST /seller/stores/{store_id}/pickups",
		Summary: "Hand an order over by its pickup code"}, a.redeemPickupCode)
}

type listStoreOrdersInput struct {
	StorePath
	StatusFilter
	page.Request
}

func (a *API) listStoreOrders(ctx context.Context, in *listStoreOrdersInput) (OrderPage[StoreOrder], error) {
	listing, err := a.Fulfilment.List(ctx, in.claim(ctx), in.statuses(), in.Request)
	if err != nil {
		return OrderPage[StoreOrder]{}, err
	}
	shown := presentListing(listing, presentStoreOrder)
	return shown, a.addProfiles(ctx, shown.Items, listing.Items...)
}

// StoreOrderPath is embedded by the inputs of routes below a store's order.
type StoreOrderPath struct {
	StorePath
	OrderPath
}

func (a *API) getStoreOrder(ctx context.Context, in *StoreOrderPath) (StoreOrder, error) {
	found, err := a.Fulfilment.Get(ctx, in.claim(ctx), in.OrderID)
	return a.sellersOrder(ctx, found.State, err)
}

type acceptOrderInput struct {
	StoreOrderPath
	Body *Reason
}

func (a *API) acceptOrder(ctx context.Context, in *acceptOrderInput) (StoreOrder, error) {
	state, err := a.Fulfilment.Accept(ctx, in.claim(ctx), in.OrderID, orZero(in.Body).Reason)
	return a.sellersOrder(ctx, state, err)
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

func (a *API) cancelStoreOrder(ctx context.Context, in *cancelStoreOrderInput) (StoreOrder, error) {
	body := orZero(in.Body)
	state, err := a.Fulfilment.Cancel(ctx, in.claim(ctx), in.OrderID, body.Reason.Reason, body.Restock)
	return a.sellersOrder(ctx, state, err)
}

// Pickup is the code that the person at the counter shows.
type Pickup struct {
	Code string `json:"code" maxLength:"64" doc:"In either letter case, with or without a hyphen"`
}

type redeemInput struct {
	StorePath
	Body Pickup
}

func (a *API) redeemPickupCode(ctx context.Context, in *redeemInput) (StoreOrder, error) {
	state, err := a.Fulfilment.Redeem(ctx, in.claim(ctx), in.Body.Code)
	return a.sellersOrder(ctx, state, err)
}
