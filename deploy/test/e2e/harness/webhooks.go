package harness

import (
	"encoding/json"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
)

// Receiver is one of the sandbox's, and the webhook that leads to it.
type Receiver struct {
	api.Receiver
	Webhook api.Webhook

	w *World
}

// Subscribe adds a webhook of the shop's owner, with a new receiver that knows its secret.
// Without changes, it gets every event of all the owner's stores.
func (s *Shop) Subscribe(changes ...func(*api.WebhookChoices)) *Receiver {
	w := s.w
	w.t.Helper()
	r := &Receiver{Receiver: Must(w.NewReceiver(w.ctx))(w.t), w: w}
	choices := api.WebhookChoices{URL: r.URL}
	for _, change := range changes {
		change(&choices)
	}
	r.Webhook = Must(s.CreateWebhook(w.ctx, choices))(w.t)
	require.NoError(w.t, w.SetReceiverSecret(w.ctx, r.Receiver, r.Webhook.Secret))
	return r
}

// Inject replaces the receiver's faults.
func (r *Receiver) Inject(faults api.ReceiverFaults) {
	r.w.t.Helper()
	require.NoError(r.w.t, r.w.SetReceiverFaults(r.w.ctx, r.Receiver, faults))
}

// AwaitRequests returns all that have arrived, answered or not, once there are at least count.
func (r *Receiver) AwaitRequests(count int) (requests []api.Received) {
	r.w.t.Helper()
	Eventually(r.w.t, func(c *assert.CollectT) {
		requests = Must(r.w.Received(r.w.ctx, r.Receiver))(c)
		assert.GreaterOrEqual(c, len(requests), count)
	})
	return requests
}

// AwaitAccepted returns the events whose signature was good and which got a 2xx, once there are at least count.
// Each is there once, with its webhook-id as its id, in the order of arrival.
func (r *Receiver) AwaitAccepted(count int) (events []api.StoreEvent) {
	r.w.t.Helper()
	Eventually(r.w.t, func(c *assert.CollectT) {
		events = nil
		seen := map[string]bool{}
		for _, request := range Must(r.w.Received(r.w.ctx, r.Receiver))(c) {
			if request.Status/100 == 2 && !seen[request.ID] {
				event := api.StoreEvent{ID: request.ID}
				require.NoError(c, json.Unmarshal([]byte(request.Body), &event))
				events, seen[request.ID] = append(events, event), true
			}
		}
		assert.GreaterOrEqual(c, len(events), count)
	})
	return events
}
