package staffhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/staff"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/team"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) keyRoutes(g web.Group) {
	web.JSON(g, web.Route{ID: "createAPIKey", Pattern: "POST /seller/api-keys", Status: http.StatusCreated,
		Summary: "Make a bearer token for a till or another system"}, r.createKey)
	web.JSON(g, web.Route{ID: "listAPIKeys", Pattern: "GET /seller/api-keys", Summary: "List your API keys, oldest first"}, r.listKeys)
	web.Empty(g, web.Route{ID: "revokeAPIKey", Pattern: "DELETE /seller/api-keys/{key_id}", Summary: "Revoke an API key, at once"}, r.revokeKey)
}

// NewAPIKey asks for a key.
type NewAPIKey struct {
	Name     string      `json:"name" doc:"Up to 60 characters. The orders that it handles show it"`
	Role     access.Role `json:"role" example:"counter" doc:"counter or manager"`
	StoreIDs []uuid.UUID `json:"store_ids" maxItems:"2000"`
}

// APIKey acts with its role at its stores.
type APIKey struct {
	ID         uuid.UUID   `json:"id" format:"uuid"`
	Name       string      `json:"name"`
	Role       access.Role `json:"role" enum:"counter,manager"`
	StoreIDs   []uuid.UUID `json:"store_ids"`
	CreatedAt  time.Time   `json:"created_at"`
	LastUsedAt *time.Time  `json:"last_used_at" doc:"To the minute"`
	RevokedAt  *time.Time  `json:"revoked_at"`
	Secret     string      `json:"secret,omitempty" doc:"Only in the first answer. If it is lost, revoke the key and make another"`
}

func presentKey(k team.Key) APIKey {
	return APIKey{
		ID: k.ID, Name: k.Name, Role: k.Role, StoreIDs: k.StoreIDs,
		CreatedAt: k.CreatedAt.UTC(), LastUsedAt: convert.Instant(k.LastUsedAt), RevokedAt: convert.Instant(k.RevokedAt),
	}
}

// Fill implements app.Reply.
func (k *APIKey) Fill(created staff.CreatedKey) { *k = presentKey(created.Key) }

type createKeyInput struct {
	httpapi.Idempotent
	Body NewAPIKey
}

func (r *Routes) createKey(ctx context.Context, in *createKeyInput) (created APIKey, _ error) {
	post := team.Post{StoreIDs: in.Body.StoreIDs, Role: in.Body.Role, Name: in.Body.Name}
	secret, err := r.Keys.Create(ctx, httpapi.Actor(ctx), post, app.Request[staff.CreatedKey]{Key: in.Key, Body: in.Body, Reply: &created})
	created.Secret = secret
	return created, err
}

func (r *Routes) listKeys(ctx context.Context, in *page.Request) (page.List[APIKey], error) {
	list, err := r.Keys.List(ctx, httpapi.Actor(ctx), *in)
	return page.Map(list, presentKey), err
}

type keyPath struct {
	KeyID uuid.UUID `path:"key_id" format:"uuid"`
}

func (r *Routes) revokeKey(ctx context.Context, in *keyPath) error {
	return r.Keys.Revoke(ctx, httpapi.Actor(ctx), in.KeyID)
}
