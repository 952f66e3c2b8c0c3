package integrationhttp

import (
	"context"
	"net/http"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/httpapi"
	"lastcall/main-backend/internal/app"
	"lastcall/main-backend/internal/app/integration"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
	"lastcall/platform/web"
)

func (r *Routes) deliveryRoutes(g web.Group) {
	const one = "/seller/webhooks/{webhook_id}"
	web.JSON(g.Within(postgres.Browsing), web.Route{ID: "listWebhookDeliveries", Pattern: "GET " + one + "/deliveries",
		Summary: "List a webhook's deliveries of the last 30 days, newest first"}, r.listDeliveries)
	web.JSON(g, web.Route{ID: "testWebhook", Pattern: "POST " + one + "/test", Status: http.StatusAccepted,
		Summary: "Send a test event, which is tried once"}, r.sendTest)
	web.Empty(g, web.Route{ID: "replayWebhookDelivery", Pattern: "POST " + one + "/deliveries/{event_id}/replay",
		Summary: "Send an event again, under the same id"}, r.replay)
	web.JSON(g, web.Route{ID: "replayFailedWebhookDeliveries", Pattern: "POST " + one + "/replay-failed",
		Summary: "Send again every event whose delivery has failed"}, r.replayFailed)
}

// WebhookDelivery is one event on its way to one webhook. The body of the receiver's answer is never kept.
type WebhookDelivery struct {
	Event         StoreEvent             `json:"event"`
	Status        webhook.DeliveryStatus `json:"status" enum:"pending,succeeded,failed"`
	Attempts      int                    `json:"attempts"`
	LastAttemptAt *time.Time             `json:"last_attempt_at"`
	LastStatus    *int                   `json:"last_status" nullable:"true" doc:"The HTTP status of the last attempt, if that was answered"`
	LastProblem   webhook.Problem        `json:"last_problem,omitempty" enum:"timeout,address_refused,bad_certificate,unreachable" doc:"Why it was not"`
	NextAttemptAt *time.Time             `json:"next_attempt_at" doc:"At the earliest"`
}

func presentDelivery(d webhook.Delivery) WebhookDelivery {
	return WebhookDelivery{
		Event: presentEvent(d.Event), Status: d.Status, Attempts: d.Attempts, LastAttemptAt: convert.Instant(d.LastAttemptAt),
		LastStatus: convert.OrNull(d.Last.HTTPStatus), LastProblem: d.Last.Problem, NextAttemptAt: convert.Instant(d.NextAttemptAt),
	}
}

// Fill implements app.Reply.
func (d *WebhookDelivery) Fill(test integration.QueuedTest) { *d = presentDelivery(test.Delivery) }

type listDeliveriesInput struct {
	WebhookPath
	Status webhook.DeliveryStatus `query:"status" enum:"pending,succeeded,failed"`
	page.Request
}

func (r *Routes) listDeliveries(ctx context.Context, in *listDeliveriesInput) (page.List[WebhookDelivery], error) {
	list, err := r.Deliveries.List(ctx, httpapi.Actor(ctx), in.WebhookID, in.Status, in.Request)
	return page.Map(list, presentDelivery), err
}

func (r *Routes) sendTest(ctx context.Context, in *idempotentInput) (queued WebhookDelivery, _ error) {
	err := r.Deliveries.SendTest(ctx, httpapi.Actor(ctx), in.WebhookID, app.Request[integration.QueuedTest]{Key: in.Key, Reply: &queued})
	return queued, err
}

type replayInput struct {
	WebhookPath
	EventID uuid.UUID `path:"event_id" format:"uuid"`
}

func (r *Routes) replay(ctx context.Context, in *replayInput) error {
	return r.Deliveries.Replay(ctx, httpapi.Actor(ctx), in.WebhookID, in.EventID)
}

// ReplayedDeliveries counts those that are pending again.
type ReplayedDeliveries struct {
	Replayed int `json:"replayed"`
}

func (r *Routes) replayFailed(ctx context.Context, in *WebhookPath) (ReplayedDeliveries, error) {
	count, err := r.Deliveries.ReplayFailed(ctx, httpapi.Actor(ctx), in.WebhookID)
	return ReplayedDeliveries{Replayed: count}, err
}
