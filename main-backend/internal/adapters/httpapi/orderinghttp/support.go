package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/platform/web"
)

func (r *Routes) supportRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "findOrder", Pattern: "GET /orders/{id}", Summary: "Find an order by its id, its number or its payment's id"}, r.findOrder)
	web.JSON(g, web.Route{ID: "listOrdersOfAnyStore", Pattern: "GET /stores/{store_id}/orders", Summary: "List a store's orders, newest first"}, r.listOrdersOfAnyStore)
	web.JSON(g, web.Route{ID: "refundOrder", Pattern: "POST /orders/{id}/refund", Summary: "Refund some units of an order, or all"}, r.refundOrder)
}

// AnyOrderPath is embedded by the inputs of operators' routes below an order.
type AnyOrderPath struct {
	ID string `path:"id" maxLength:"64" doc:"The order's id, its number or its payment's id"`
}

func (r *Routes) findOrder(ctx context.Context, in *AnyOrderPath) (SupportOrder, error) {
	view, err := r.Support.Find(ctx, httpapi.Actor(ctx), in.ID)
	return SupportOrder{StoreOrder: presentStoreOrder(view), Contact: presentContact(view.Contact)}, err
}

func (r *Routes) listOrdersOfAnyStore(ctx context.Context, in *listStoreOrdersInput) (OrderPage[StoreOrder], error) {
	listing, err := r.Support.List(ctx, httpapi.Actor(ctx), in.StoreID, in.search(), in.Request)
	return presentListing(listing, presentStoreOrder), err
}
