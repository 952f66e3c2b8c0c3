// Package integrationhttp serves the routes of the integration context.
package integrationhttp

import (
	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app/integration"
)

// Routes implements httpapi.Routes.
type Routes struct {
	*integration.App
}

func (r *Routes) Register(callers httpapi.Callers) {
	group := callers.Sellers("Seller: events and webhooks")
	r.feedRoutes(group)
	r.endpointRoutes(group)
	r.deliveryRoutes(group)
}

// WebhookPath is embedded by the inputs of routes below a webhook.
type WebhookPath struct {
	WebhookID uuid.UUID `path:"webhook_id" format:"uuid"`
}

type idempotentInput struct {
	WebhookPath
	httpapi.Idempotent
}
