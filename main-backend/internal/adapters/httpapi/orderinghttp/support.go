package orderinghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) supportRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "findOrder", Pattern: "GET /orders/{id}", Summary: "Find an order by its id, its number or its payment's id"}, r.findOrder)
	web.JSON(g, web.Route{ID: "listOrdersOfAnyStore", Pattern: "GET /stores/{store_id}/orders", Summary: "List a store's orders, newest first"}, r.listOrdersOfAnyStore)
	web.JSON(g, web.Route{ID: "listOrdersOfCustomer", Pattern: "GET /accounts/{account_id}/orders", Summary: "List a customer's orders, newest first"}, r.listOrdersOfCustomer)
	web.JSON(g, web.Route{ID: "refundOrder", Pattern: "POST /orders/{id}/refund", Summary: "Refund some of an order, or all"}, r.refundOrder)
}

// AnyOrderPath is embedded by the inputs of operators' routes below an order.
type AnyOrderPath struct {
	ID string `path:"id" maxLength:"64" doc:"The order's id, its number or its payment's id"`
}

// ContactChoice is embedded by the inputs of operators' routes that show a customer's profile.
type ContactChoice struct {
	Contact bool `query:"contact" default:"true" doc:"With false, the answer has no phone number or e-mail address. Each view of those is logged"`
}

type findOrderInput struct {
	AnyOrderPath
	ContactChoice
}

func (r *Routes) findOrder(ctx context.Context, in *findOrderInput) (SupportOrder, error) {
	view, err := r.Support.Find(ctx, httpapi.Actor(ctx), in.ID, in.Contact)
	return SupportOrder{StoreOrder: presentStoreOrder(view), Contact: presentContact(view.Contact)}, err
}

type listAnyStoresOrdersInput struct {
	StoreOrderSearch
	ContactChoice
}

func (r *Routes) listOrdersOfAnyStore(ctx context.Context, in *listAnyStoresOrdersInput) (OrderPage[StoreOrder], error) {
	listing, err := r.Support.List(ctx, httpapi.Actor(ctx), orderingports.OrderFilter{StoreID: in.StoreID}, in.search(), in.Contact, in.Request)
	return presentListing(listing, presentStoreOrder), err
}

type listCustomersOrdersInput struct {
	httpapi.AccountPath
	OrderSearch
	page.Request
}

func (r *Routes) listOrdersOfCustomer(ctx context.Context, in *listCustomersOrdersInput) (OrderPage[StoreOrder], error) {
	listing, err := r.Support.List(ctx, httpapi.Actor(ctx), orderingports.OrderFilter{CustomerID: in.AccountID}, in.search(), false, in.Request)
	return presentListing(listing, presentStoreOrder), err
}
