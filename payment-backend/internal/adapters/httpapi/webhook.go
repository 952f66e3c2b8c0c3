package httpapi

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/web"
)

// The headers are not marked as required, so that an unsigned delivery is refused like a forged one.
type webhookInput struct {
	StorePath
	ID        string `header:"webhook-id"`
	Timestamp string `header:"webhook-timestamp"`
	Signature string `header:"webhook-signature"`
	RawBody   []byte
}

func (a *API) webhookRoutes(g web.Group) {
	web.Empty(g, web.Route{ID: "receivePortOneWebhook", Pattern: "POST /webhooks/portone/{store_id}", Status: http.StatusOK,
		Summary: "Receive PortOne's signed notice that a payment has changed"},
		func(ctx context.Context, in *webhookInput) error {
			return a.Capture.HandleWebhook(ctx, in.StoreID, ports.Webhook{ID: in.ID, Timestamp: in.Timestamp, Signature: in.Signature, Body: in.RawBody})
		})
}

func (a *API) webhookURL(storeID uuid.UUID) string {
	return a.HTTP.PublicURL.Join("/api/v1/webhooks/portone/" + storeID.String())
}
