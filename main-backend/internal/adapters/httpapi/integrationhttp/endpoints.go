package integrationhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/web"
)

func (r *Routes) endpointRoutes(g web.Group) {
	const one = "/seller/webhooks/{webhook_id}"
	web.JSON(g, web.Route{ID: "createWebhook", Pattern: "POST /seller/webhooks", Status: http.StatusCreated,
		Summary: "Have your stores' events sent to an address"}, r.create)
	web.JSON(g, web.Route{ID: "listWebhooks", Pattern: "GET /seller/webhooks", Summary: "List your webhooks, oldest first"}, r.list)
	web.JSON(g, web.Route{ID: "getWebhook", Pattern: "GET " + one, Summary: "Read a webhook"}, r.get)
	web.JSON(g, web.Route{ID: "changeWebhook", Pattern: "PUT " + one, Summary: "Replace a webhook's address, event types and stores"}, r.change)
	web.Empty(g, web.Route{ID: "deleteWebhook", Pattern: "DELETE " + one, Summary: "Delete a webhook with its deliveries"}, r.delete)
	web.JSON(g, web.Route{ID: "enableWebhook", Pattern: "POST " + one + "/enable", Summary: "Enable a webhook again"}, r.enable)
	web.JSON(g, web.Route{ID: "rotateWebhookSecret", Pattern: "POST " + one + "/rotate-secret",
		Summary: "Get a new secret. For 24 hours the old one signs too"}, r.rotateSecret)
}

// WebhookChoices say what is sent where.
type WebhookChoices struct {
	URL        string      `json:"url" example:"https://till.example.com/lastcall" doc:"A public https address of up to 2,048 characters"`
	EventTypes []feed.Type `json:"event_types,omitempty" maxItems:"100" doc:"Without any, all types"`
	StoreIDs   []uuid.UUID `json:"store_ids,omitempty" maxItems:"2000" doc:"Without any, all stores that you own, now or later"`
}

func (c WebhookChoices) subscription() webhook.Subscription {
	return webhook.Subscription{URL: c.URL, Types: c.EventTypes, StoreIDs: c.StoreIDs}
}

// Webhook is an address that gets events.
type Webhook struct {
	ID             uuid.UUID      `json:"id" format:"uuid"`
	URL            string         `json:"url"`
	EventTypes     []feed.Type    `json:"event_types" nullable:"false" doc:"Empty for all, like store_ids"`
	StoreIDs       []uuid.UUID    `json:"store_ids" nullable:"false"`
	Enabled        bool           `json:"enabled"`
	DisabledReason webhook.Status `json:"disabled_reason,omitempty" enum:"gone,kept_failing" doc:"It has answered 410, or has failed for three days"`
	FailingSince   *time.Time     `json:"failing_since" doc:"The first failure since the last success"`
	CreatedAt      time.Time      `json:"created_at"`
	Secret         string         `json:"secret,omitempty" doc:"Only in the first answer to creating or rotating. If it is lost, rotate it"`
}

func presentWebhook(e webhook.Endpoint) Webhook {
	shown := Webhook{
		ID: e.ID, URL: e.URL, EventTypes: convert.OrEmpty(e.Types), StoreIDs: convert.OrEmpty(e.StoreIDs), Enabled: e.Status == webhook.Enabled,
		FailingSince: convert.Instant(e.FailingSince), CreatedAt: e.CreatedAt.UTC(),
	}
	if !shown.Enabled {
		shown.DisabledReason = e.Status
	}
	return shown
}

// Fill implements app.Reply.
func (w *Webhook) Fill(saved integration.SavedEndpoint) { *w = presentWebhook(saved.Endpoint) }

type createInput struct {
	httpapi.Idempotent
	Body WebhookChoices
}

func (r *Routes) create(ctx context.Context, in *createInput) (created Webhook, _ error) {
	request := app.Request[integration.SavedEndpoint]{Key: in.Key, Body: in.Body, Reply: &created}
	secret, err := r.Endpoints.Create(ctx, httpapi.Actor(ctx), in.Body.subscription(), request)
	created.Secret = secret
	return created, err
}

func (r *Routes) rotateSecret(ctx context.Context, in *idempotentInput) (rotated Webhook, _ error) {
	secret, err := r.Endpoints.RotateSecret(ctx, httpapi.Actor(ctx), in.WebhookID, app.Request[integration.SavedEndpoint]{Key: in.Key, Reply: &rotated})
	rotated.Secret = secret
	return rotated, err
}

func (r *Routes) list(ctx context.Context, in *page.Request) (page.List[Webhook], error) {
	list, err := r.Endpoints.List(ctx, httpapi.Actor(ctx), *in)
	return page.Map(list, presentWebhook), err
}

func (r *Routes) get(ctx context.Context, in *WebhookPath) (Webhook, error) {
	endpoint, err := r.Endpoints.Get(ctx, httpapi.Actor(ctx), in.WebhookID)
	return presentWebhook(endpoint), err
}

type changeInput struct {
	WebhookPath
	Body WebhookChoices
}

func (r *Routes) change(ctx context.Context, in *changeInput) (Webhook, error) {
	endpoint, err := r.Endpoints.Change(ctx, httpapi.Actor(ctx), in.WebhookID, in.Body.subscription())
	return presentWebhook(endpoint), err
}

func (r *Routes) enable(ctx context.Context, in *WebhookPath) (Webhook, error) {
	endpoint, err := r.Endpoints.Enable(ctx, httpapi.Actor(ctx), in.WebhookID)
	return presentWebhook(endpoint), err
}

func (r *Routes) delete(ctx context.Context, in *WebhookPath) error {
	return r.Endpoints.Delete(ctx, httpapi.Actor(ctx), in.WebhookID)
}
