package httpapi

import (
	"context"

	"lastcall/platform/web"
)

func (a *API) supportRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "findOrder", Pattern: "GET /orders/{id}", Summary: "Find an order by its id or its payment's"}, a.findOrder)
	web.JSON(g, web.Route{ID: "refundOrder", Pattern: "POST /orders/{id}/refund", Summary: "Refund some units of an order, or all"}, a.refundOrder)
	web.JSON(g, web.Route{ID: "suspendStore", Pattern: "POST /stores/{store_id}/suspend",
		Summary: "Hide and close a store; its open orders are refunded"}, a.suspendStore)
	web.JSON(g, web.Route{ID: "unsuspendStore", Pattern: "POST /stores/{store_id}/unsuspend", Summary: "Lift a suspension"}, a.unsuspendStore)
}

// AnyOrderPath is embedded by the inputs of operators' routes below an order.
type AnyOrderPath struct {
	ID string `path:"id" maxLength:"64" doc:"The order's id or its payment's"`
}

func (a *API) findOrder(ctx context.Context, in *AnyOrderPath) (SupportOrder, error) {
	found, err := a.Support.Find(ctx, in.ID)
	if err != nil {
		return SupportOrder{}, err
	}
	shown, err := a.supportOrder(ctx, presentStoreOrder(found.State))
	if err != nil {
		return SupportOrder{}, err
	}
	contact, err := a.Accounts.ContactFor(ctx, found.State)
	shown.Contact = presentContact(contact)
	return shown, err
}

// Suspension explains a suspension to the seller.
type Suspension struct {
	Reason string `json:"reason,omitempty" doc:"Up to 500 characters"`
}

type suspendStoreInput struct {
	StorePath
	Body *Suspension
}

func (a *API) suspendStore(ctx context.Context, in *suspendStoreInput) (Store, error) {
	state, err := a.Stores.Suspend(ctx, in.StoreID, orZero(in.Body).Reason)
	return presentStore(state), err
}

func (a *API) unsuspendStore(ctx context.Context, in *StorePath) (Store, error) {
	state, err := a.Stores.LiftSuspension(ctx, in.StoreID)
	return presentStore(state), err
}
