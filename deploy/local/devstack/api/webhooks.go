package api

import (
	"context"
	"net/http"
	"net/url"

	"lastcall/deploy/local/devstack/api/mainapi"
)

type (
	Webhook        = mainapi.Webhook
	WebhookChoices = mainapi.WebhookChoices
	Delivery       = mainapi.WebhookDelivery
	StoreEvent     = mainapi.StoreEvent
	StoreEvents    = mainapi.StoreEvents
)

// Receiver is the sandbox's stand-in for a seller's system.
type Receiver struct {
	ID  string `json:"id"`
	URL string `json:"url"`
}

// ReceiverFaults are as docs/local-stack.md describes them.
type ReceiverFaults struct {
	Status            int    `json:"status,omitempty"`
	RetryAfterSeconds int    `json:"retry_after_seconds,omitempty"`
	Location          string `json:"location,omitempty"`
	LatencyMS         int    `json:"latency_ms,omitempty"`
}

// Received is a request to a receiver. Its status is zero until it has been answered.
type Received struct {
	ID        string `json:"webhook_id"`
	Signature string `json:"webhook_signature"`
	Body      string `json:"body"`
	Status    int    `json:"status"`
}

// CreateWebhook needs the owner's token, like the next two.
func (c Client) CreateWebhook(ctx context.Context, choices WebhookChoices) (Webhook, error) {
	return generated[Webhook](ctx, c, http.StatusCreated)(mainapi.NewCreateWebhookRequest(c.MainURL, nil, choices))
}

func (c Client) Webhook(ctx context.Context, id string) (Webhook, error) {
	return ok[Webhook](ctx, c)(mainapi.NewGetWebhookRequest(c.MainURL, id))
}

// Deliveries lists the newest first.
func (c Client) Deliveries(ctx context.Context, webhookID string) ([]Delivery, error) {
	return All[Delivery](ctx, c, c.Main("/seller/webhooks/%s/deliveries", webhookID))
}

// Events reads the feed from a cursor, which may be empty, to its end.
func (c Client) Events(ctx context.Context, after string) (events []StoreEvent, next string, _ error) {
	for {
		read, err := Get[StoreEvents](ctx, c, c.Main("/seller/events?after=%s", url.QueryEscape(after)))
		if events, after = append(events, read.Items...), read.NextCursor; err != nil || !read.HasMore {
			return events, after, err
		}
	}
}

func (c Client) NewReceiver(ctx context.Context) (Receiver, error) {
	return Post[Receiver](ctx, c, c.Sandbox("/receivers"), nil)
}

func (c Client) SetReceiverSecret(ctx context.Context, r Receiver, secret string) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/receivers/%s/secret", r.ID), map[string]string{"secret": secret}, http.StatusOK)
}

func (c Client) SetReceiverFaults(ctx context.Context, r Receiver, faults ReceiverFaults) error {
	return c.Do(ctx, http.MethodPut, c.Sandbox("/receivers/%s/faults", r.ID), faults, http.StatusOK)
}

// Received lists the oldest first.
func (c Client) Received(ctx context.Context, r Receiver) ([]Received, error) {
	return All[Received](ctx, c, c.Sandbox("/receivers/%s/requests", r.ID))
}
