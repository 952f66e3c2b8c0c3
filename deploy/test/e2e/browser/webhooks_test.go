//go:build browser

package browser

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAnOwnerAddsRepairsAndDeletesAWebhook(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, receiver := w.OpenShop(), h.Must(w.NewReceiver(ctx))(t)
	bread := shop.Sell(h.Bread(5))
	b := openAsOwnerOn(t, phone, shop)
	takeSecret := func() string {
		b.sees("This is shown only once")
		secret := b.value("Signing secret")
		require.NoError(t, w.SetReceiverSecret(ctx, receiver, secret))
		b.click("Close")
		return secret
	}
	b.text("nav")
	b.visit("/webhooks")
	b.sees("No webhooks yet")

	b.click("Add webhook")
	b.fill("Address", "till")
	b.expectRefusal(http.StatusUnprocessableEntity, "/webhooks")
	b.enter()
	b.sees("Enter a public address")
	b.fill("Address", receiver.URL)
	b.click("All events", "Refund failed", "All my stores, also new ones", "Add webhook")
	b.sees("Choose at least one store")
	b.click("Select all", "Add webhook")
	first := takeSecret()
	added := h.Must(api.All[api.Webhook](ctx, shop.Client, w.Main("/seller/webhooks")))(t)
	require.Len(t, added, 1)
	assert.Equal(t, [][]string{{"order.paid", "refund.failed"}, {shop.ID}}, [][]string{added[0].EventTypes, added[0].StoreIds})
	b.click(receiver.URL, "Send a test")
	b.sees("Test event", "Delivered", "HTTP 204")

	require.NoError(t, w.SetReceiverFaults(ctx, receiver, api.ReceiverFaults{Status: http.StatusGone}))
	order := w.Customer().Buy(bread, 1)
	b.visit("/inbox")
	b.click("A webhook is turned off: " + strings.TrimPrefix(w.SandboxURL, "http://"))
	b.sees("Turned off", "Add webhook")
	b.click(receiver.URL, "Failed")
	b.sees("it is gone (410)", order.Number, "HTTP 410")
	b.click("New secret", "New secret")
	assert.NotEqual(t, first, takeSecret())
	require.NoError(t, w.SetReceiverFaults(ctx, receiver, api.ReceiverFaults{}))
	b.click("Turn on again", "Resend all failed")
	b.sees("Deliveries to be sent again: 1", "None in the last 30 days")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, "succeeded", h.Must(shop.Deliveries(ctx, added[0].ID))(c)[0].Status)
	})
	b.click("All", "Send again")
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, 3, h.Must(shop.Deliveries(ctx, added[0].ID))(c)[0].Attempts)
	})

	b.click("Edit", "All events", "Save")
	b.seesNo("Refund failed")
	assert.Empty(t, h.Must(shop.Webhook(ctx, added[0].ID))(t).EventTypes)
	b.click("Delete webhook", "Delete webhook")
	b.sees("No webhooks yet")
}
