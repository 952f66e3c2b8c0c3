package cataloghttp

import (
	"context"
	"net/http"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/catalog"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) storeRoutes(g web.Group) {
	web.Custom(g, web.Route{ID: "createStore", Pattern: "POST /seller/stores", Status: http.StatusCreated,
		Summary: "Create a draft store"}, r.createStore)
	web.JSON(g, web.Route{ID: "listOwnStores", Pattern: "GET /seller/stores", Summary: "List the stores that you own or work at"}, r.listOwnStores)
	web.Custom(g, web.Route{ID: "getOwnStore", Pattern: "GET /seller/stores/{store_id}", Summary: "Get your store"}, r.getOwnStore)
	web.Custom(g, web.Route{ID: "editStore", Pattern: "PUT /seller/stores/{store_id}",
		Summary: "Replace a store's profile, hours, holidays and policies"}, r.editStore)
	web.JSON(g, web.Route{ID: "publishStore", Pattern: "POST /seller/stores/{store_id}/publish",
		Summary: "Show a store to customers, or send a new one to review"}, r.publishStore)
	web.JSON(g, web.Route{ID: "unpublishStore", Pattern: "POST /seller/stores/{store_id}/unpublish",
		Summary: "Pause new orders"}, r.unpublishStore)
}

type createStoreInput struct {
	httpapi.Idempotent
	Body Store
}

func (r *Routes) createStore(ctx context.Context, in *createStoreInput) (*httpapi.Tagged[Store], error) {
	var created Store
	err := r.Stores.Create(ctx, httpapi.Actor(ctx), in.Body.details(), app.Request[catalog.SavedStore]{Key: in.Key, Body: in.Body, Reply: &created})
	return created.tagged(), err
}

type listOwnStoresInput struct {
	ExternalID string `query:"external_id" maxLength:"256"`
	page.Request
}

func (r *Routes) listOwnStores(ctx context.Context, in *listOwnStoresInput) (page.List[Store], error) {
	list, err := r.Stores.List(ctx, httpapi.Actor(ctx), in.ExternalID, in.Request)
	return page.Map(list, presentWorkplace), err
}

func (r *Routes) getOwnStore(ctx context.Context, in *httpapi.StorePath) (*httpapi.Tagged[Store], error) {
	found, err := r.Stores.Get(ctx, httpapi.Actor(ctx), in.StoreID)
	return new(presentWorkplace(found)).tagged(), err
}

type editStoreInput struct {
	httpapi.StorePath
	httpapi.Conditional
	Body Store
}

func (r *Routes) editStore(ctx context.Context, in *editStoreInput) (*httpapi.Tagged[Store], error) {
	state, err := r.Stores.Edit(ctx, httpapi.Actor(ctx), in.StoreID, in.Body.details(), in.Seen())
	return new(presentStore(state)).tagged(), err
}

func (r *Routes) publishStore(ctx context.Context, in *httpapi.StorePath) (Store, error) {
	state, err := r.Stores.Publish(ctx, httpapi.Actor(ctx), in.StoreID)
	return presentStore(state), err
}

func (r *Routes) unpublishStore(ctx context.Context, in *httpapi.StorePath) (Store, error) {
	state, err := r.Stores.Unpublish(ctx, httpapi.Actor(ctx), in.StoreID)
	return presentStore(state), err
}
