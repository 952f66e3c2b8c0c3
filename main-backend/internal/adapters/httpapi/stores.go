package httpapi

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (a *API) storeRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "createStore", Pattern: "POST /seller/stores", Status: http.StatusCreated,
		Summary: "Create a draft store"}, a.createStore)
	web.JSON(g, web.Route{ID: "listOwnStores", Pattern: "GET /seller/stores", Summary: "List your stores"}, a.listOwnStores)
	web.JSON(g, web.Route{ID: "getOwnStore", Pattern: "GET /seller/stores/{store_id}", Summary: "Get your store"}, a.getOwnStore)
	web.JSON(g, web.Route{ID: "editStore", Pattern: "PUT /seller/stores/{store_id}",
		Summary: "Replace a store's profile, hours, holidays and policies"}, a.editStore)
	web.JSON(g, web.Route{ID: "publishStore", Pattern: "POST /seller/stores/{store_id}/publish",
		Summary: "Show a store to customers"}, a.publishStore)
	web.JSON(g, web.Route{ID: "unpublishStore", Pattern: "POST /seller/stores/{store_id}/unpublish",
		Summary: "Pause new orders"}, a.unpublishStore)
}

func (a *API) createStore(ctx context.Context, in *struct{ Body Store }) (Store, error) {
	state, err := a.Stores.Create(ctx, callerID(ctx), in.Body.details())
	return presentStore(state), err
}

func (a *API) listOwnStores(ctx context.Context, in *page.Request) (page.List[Store], error) {
	list, err := a.Stores.List(ctx, callerID(ctx), *in)
	return page.Map(list, presentStore), err
}

func (a *API) getOwnStore(ctx context.Context, in *StorePath) (Store, error) {
	state, err := a.Stores.Get(ctx, in.claim(ctx))
	return presentStore(state), err
}

type editStoreInput struct {
	StorePath
	Body Store
}

func (a *API) editStore(ctx context.Context, in *editStoreInput) (Store, error) {
	state, err := a.Stores.Edit(ctx, in.claim(ctx), in.Body.details())
	return presentStore(state), err
}

func (a *API) publishStore(ctx context.Context, in *StorePath) (Store, error) {
	state, err := a.Stores.Publish(ctx, in.claim(ctx))
	return presentStore(state), err
}

func (a *API) unpublishStore(ctx context.Context, in *StorePath) (Store, error) {
	state, err := a.Stores.Unpublish(ctx, in.claim(ctx))
	return presentStore(state), err
}

// StorePath is embedded by the inputs of routes below a store.
type StorePath struct {
	StoreID uuid.UUID `path:"store_id" format:"uuid"`
}

func (p StorePath) claim(ctx context.Context) store.Claim {
	return store.Claim{SellerID: callerID(ctx), StoreID: p.StoreID}
}
