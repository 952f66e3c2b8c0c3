package cataloghttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

func (r *Routes) oversightRoutes(g web.Group) {
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listAllStores", Pattern: "GET /stores", StrictQuery: true,
		Summary: "List every seller's stores, oldest first"}, r.listAllStores)
	web.JSON(g, web.Route{ID: "suspendStore", Pattern: "POST /stores/{store_id}/suspend",
		Summary: "Hide and close a store; its open orders are refunded"}, r.suspendStore)
	web.JSON(g, web.Route{ID: "unsuspendStore", Pattern: "POST /stores/{store_id}/unsuspend", Summary: "Lift a suspension"}, r.unsuspendStore)
}

type listAllStoresInput struct {
	Status store.Status       `query:"status" enum:"draft,published,suspended"`
	Q      string             `query:"q" doc:"A store's id, its registration number, or words of its name"`
	Review store.ReviewStatus `query:"review" enum:"pending,approved,rejected,withdrawn"`
	page.Request
}

func (r *Routes) listAllStores(ctx context.Context, in *listAllStoresInput) (page.List[Store], error) {
	list, err := r.Stores.ListAll(ctx, httpapi.Actor(ctx), catalogports.StoreFilter{Status: in.Status, Review: in.Review}, in.Q, in.Request)
	return page.Map(list, presentStore), err
}

// Suspension explains a suspension to the seller.
type Suspension struct {
	Reason    string `json:"reason,omitempty" doc:"Up to 500 characters"`
	AllStores bool   `json:"all_stores,omitempty" doc:"Also suspend the seller's other stores that have been published. Each is lifted by itself"`
}

type suspendStoreInput struct {
	httpapi.StorePath
	Body *Suspension
}

func (r *Routes) suspendStore(ctx context.Context, in *suspendStoreInput) (Store, error) {
	body := convert.OrZero(in.Body)
	state, err := r.Stores.Suspend(ctx, httpapi.Actor(ctx), in.StoreID, body.Reason, body.AllStores)
	return presentStore(state), err
}

func (r *Routes) unsuspendStore(ctx context.Context, in *httpapi.StorePath) (Store, error) {
	state, err := r.Stores.LiftSuspension(ctx, httpapi.Actor(ctx), in.StoreID)
	return presentStore(state), err
}
