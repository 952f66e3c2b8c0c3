package cataloghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/platform/convert"
	"lastcall/platform/web"
)

func (r *Routes) suspensionRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "suspendStore", Pattern: "POST /stores/{store_id}/suspend",
		Summary: "Hide and close a store; its open orders are refunded"}, r.suspendStore)
	web.JSON(g, web.Route{ID: "unsuspendStore", Pattern: "POST /stores/{store_id}/unsuspend", Summary: "Lift a suspension"}, r.unsuspendStore)
}

// Suspension explains a suspension to the seller.
type Suspension struct {
	Reason string `json:"reason,omitempty" doc:"Up to 500 characters"`
}

type suspendStoreInput struct {
	httpapi.StorePath
	Body *Suspension
}

func (r *Routes) suspendStore(ctx context.Context, in *suspendStoreInput) (Store, error) {
	state, err := r.Stores.Suspend(ctx, httpapi.Actor(ctx), in.StoreID, convert.OrZero(in.Body).Reason)
	return presentStore(state), err
}

func (r *Routes) unsuspendStore(ctx context.Context, in *httpapi.StorePath) (Store, error) {
	state, err := r.Stores.LiftSuspension(ctx, httpapi.Actor(ctx), in.StoreID)
	return presentStore(state), err
}
