package cataloghttp

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/platform/web"
)

func (r *Routes) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "authorizeSeller", Pattern: "GET /stores/{store_id}"}, r.authorizeSeller)
}

type authorizeInput struct {
	httpapi.StorePath
	SellerID   uuid.UUID         `query:"seller_id"`
	Permission access.Permission `query:"permission" default:"view_store"`
}

type storeOwnerResponse struct {
	StoreID  uuid.UUID `json:"store_id"`
	SellerID uuid.UUID `json:"seller_id"`
}

func (r *Routes) authorizeSeller(ctx context.Context, in *authorizeInput) (storeOwnerResponse, error) {
	owner, err := r.Stores.Authorize(ctx, httpapi.Actor(ctx), in.SellerID, in.Permission, in.StoreID)
	return storeOwnerResponse{StoreID: in.StoreID, SellerID: owner}, err
}
