package privacyhttp

import (
	"context"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/platform/web"
)

func (r *Routes) draftRoutes(g web.Group) {
	web.Empty(g, web.Route{ID: "removeStore", Pattern: "DELETE /seller/stores/{store_id}",
		Summary: "Remove an unpublished store that has had no order"}, r.removeStore)
}

func (r *Routes) removeStore(ctx context.Context, in *httpapi.StorePath) error {
	return r.Drafts.Remove(ctx, httpapi.Actor(ctx), in.StoreID)
}
