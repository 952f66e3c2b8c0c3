package cataloghttp

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/web"
)

func (r *Routes) internalRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "authorizeSeller", Pattern: "GET /stores/{store_id}"}, r.authorizeSeller)
	web.Empty(g, web.Route{ID: "authorizeSellerAtAll", Pattern: "POST /permission-checks"}, r.authorizeSellerAtAll)
	web.Empty(g, web.Route{ID: "noteSecretStatus", Pattern: "POST /stores/{store_id}/secret-status"}, r.noteSecretStatus)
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

type permissionRequest struct {
	SellerID   uuid.UUID         `json:"seller_id"`
	Permission access.Permission `json:"permission"`
	StoreIDs   []uuid.UUID       `json:"store_ids"`
}

func (r *Routes) authorizeSellerAtAll(ctx context.Context, in *struct{ Body permissionRequest }) error {
	return r.Stores.AuthorizeAll(ctx, httpapi.Actor(ctx), in.Body.SellerID, in.Body.Permission, in.Body.StoreIDs)
}

type secretStatusRequest struct {
	Rejected  bool      `json:"rejected"`
	ChangedAt time.Time `json:"changed_at"`
}

type secretStatusInput struct {
	httpapi.StorePath
	Body secretStatusRequest
}

func (r *Routes) noteSecretStatus(ctx context.Context, in *secretStatusInput) error {
	return r.Stores.NoteSecret(ctx, httpapi.Actor(ctx), in.StoreID, store.SecretStatus(in.Body))
}
