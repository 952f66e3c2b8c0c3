package chain

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

// actOn posts to a route below the receiver's webhook.
func actOn(t *testing.T, shop *h.Shop, receiver *h.Receiver, action string, want int) {
	t.Helper()
	require.NoError(t, shop.Do(t.Context(), http.MethodPost, shop.Main("/seller/webhooks/%s/%s", receiver.Webhook.ID, action), nil, want))
}

// awaitLatest returns the newest delivery once it has the status and so many attempts.
func awaitLatest(t *testing.T, shop *h.Shop, receiver *h.Receiver, status string, attempts int) (latest api.Delivery) {
	t.Helper()
	h.Eventually(t, func(c *assert.CollectT) {
		deliveries := h.Must(shop.Deliveries(t.Context(), receiver.Webhook.ID))(c)
		require.NotEmpty(c, deliveries)
		latest = deliveries[0]
		assert.Equal(c, status, latest.Status)
		assert.Equal(c, attempts, latest.Attempts)
	})
	return latest
}

func TestASecretIsShownOnceSealedAndSignsForADayAfterItIsReplaced(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	receiver := shop.Subscribe()
	first, once := receiver.Webhook, shop.With("Idempotency-Key", "once")
	rotate := w.Main("/seller/webhooks/%s/rotate-secret", first.ID)
	second := h.Must(api.Post[api.Webhook](ctx, once, rotate, nil))(t)
	assert.Empty(t, h.Must(api.Post[api.Webhook](ctx, once, rotate, nil))(t).Secret)
	assert.Empty(t, h.Must(shop.Webhook(ctx, first.ID))(t).Secret)

	actOn(t, shop, receiver, "test", http.StatusAccepted)
	assert.Equal(t, []string{"webhook.test"}, typesOf(receiver.AwaitAccepted(1)), "the old secret still works")
	assert.Len(t, strings.Fields(receiver.AwaitRequests(1)[0].Signature), 2)
	awaitLatest(t, shop, receiver, "succeeded", 1)
	w.Pass(day)
	actOn(t, shop, receiver, "test", http.StatusAccepted)
	assert.Equal(t, http.StatusUnauthorized, awaitLatest(t, shop, receiver, "failed", 1).LastStatus)
	require.NoError(t, w.SetReceiverSecret(ctx, receiver.Receiver, second.Secret))
	actOn(t, shop, receiver, "test", http.StatusAccepted)
	receiver.AwaitAccepted(2)

	for _, secret := range []string{first.Secret, second.Secret} {
		w.AwaitCount(devstack.MainBackend, 0, "webhook_secrets WHERE position($1::bytea IN ciphertext) > 0", []byte(secret))
		w.AwaitCount(devstack.MainBackend, 0, "idempotency_keys WHERE position($1::bytea IN answer) > 0", []byte(secret))
		assert.Empty(t, w.Logged(secret))
	}
	tests, _ := feedOf(t, shop.Client, "")
	assert.Empty(t, tests)
}

func TestAWebhookGetsWhatItsOwnerHasChosenUntilItIsDeleted(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	branch := shop.OpenBranch()
	bread, branchBread := shop.Sell(h.Bread(5)), branch.Sell(h.Bread(5))
	receiver := shop.Subscribe(func(c *api.WebhookChoices) { c.StoreIds, c.EventTypes = []string{branch.ID}, []string{"order.paid"} })
	address := w.Main("/seller/webhooks/%s", receiver.Webhook.ID)
	for _, bad := range []api.WebhookChoices{{URL: "till"}, {URL: receiver.URL, EventTypes: []string{"order.eaten"}}} {
		h.Refused(t, h.ErrorOf(shop.CreateWebhook(ctx, bad)), http.StatusUnprocessableEntity, "invalid_input")
	}
	manager := branch.Hire("manager")
	h.Refused(t, h.ErrorOf(manager.CreateWebhook(ctx, api.WebhookChoices{URL: receiver.URL, StoreIds: []string{branch.ID}})), http.StatusForbidden, "wrong_role")
	once, everything := manager.With("Idempotency-Key", "once"), api.WebhookChoices{URL: receiver.URL}
	managers, repeat := h.Must(once.CreateWebhook(ctx, everything))(t), h.Must(once.CreateWebhook(ctx, everything))(t)
	assert.Equal(t, []string{managers.ID, ""}, []string{repeat.ID, repeat.Secret})

	customer.Buy(bread, 1)
	wanted := customer.Buy(branchBread, 1)
	h.Must(shop.Accept(ctx, branch.ID, wanted.ID))(t)
	require.NoError(t, shop.Do(ctx, http.MethodPut, address, everything, http.StatusOK))
	afterChange := customer.Buy(bread, 1)

	receiver.AwaitAccepted(2)
	deliveries := h.Must(shop.Deliveries(ctx, receiver.Webhook.ID))(t)
	require.Len(t, deliveries, 2)
	assert.Equal(t, []string{afterChange.ID, wanted.ID}, []string{deliveries[0].Event.Data.Order.ID, deliveries[1].Event.Data.Order.ID})
	assert.Empty(t, h.Must(manager.Deliveries(ctx, managers.ID))(t), "all stores means those that one owns")
	require.NoError(t, shop.Do(ctx, http.MethodDelete, address, nil, http.StatusNoContent))
	assert.Empty(t, h.Must(api.All[api.Webhook](ctx, shop.Client, w.Main("/seller/webhooks")))(t))
	w.AwaitCount(devstack.MainBackend, 0, "webhook_deliveries WHERE endpoint_id = $1", receiver.Webhook.ID)
}

func TestAReceiverThatKeepsFailingIsDisabledAndCatchesUpByReplay(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	shop := w.OpenShop()
	receiver := shop.Subscribe(func(c *api.WebhookChoices) { c.EventTypes = []string{"order.paid"} })
	receiver.Inject(api.ReceiverFaults{Status: http.StatusTooManyRequests, RetryAfterSeconds: 600})
	order := w.Customer().Buy(shop.Sell(h.Bread(5)), 1)
	h.Must(shop.Redeem(ctx, shop.ID, order.PickupCode))(t)

	for attempts := 1; attempts < 10; attempts++ {
		waiting := awaitLatest(t, shop, receiver, "pending", attempts)
		assert.GreaterOrEqual(t, waiting.NextAttemptAt.Sub(waiting.LastAttemptAt), 10*time.Minute)
		w.PassUntil(waiting.NextAttemptAt)
	}
	failed := awaitLatest(t, shop, receiver, "failed", 10)
	assert.Equal(t, "kept_failing", h.Must(shop.Webhook(ctx, receiver.Webhook.ID))(t).DisabledReason)
	assert.Contains(t, kindsTold(t, shop.Client), "webhook_disabled")
	mailbox := w.Sandbox("/mail?to=%s", url.QueryEscape(h.Must(shop.Me(ctx))(t).Email))
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Contains(c, fmt.Sprint(h.Must(api.All[struct{ Subject string }](ctx, w.Client, mailbox))(c)), strings.TrimPrefix(w.SandboxURL, "http://"))
	})
	actOn(t, shop, receiver, "replay-failed", http.StatusConflict)

	receiver.Inject(api.ReceiverFaults{})
	actOn(t, shop, receiver, "enable", http.StatusOK)
	actOn(t, shop, receiver, "replay-failed", http.StatusOK)
	awaitLatest(t, shop, receiver, "succeeded", 11)
	actOn(t, shop, receiver, "deliveries/"+failed.Event.ID+"/replay", http.StatusNoContent)
	requests := receiver.AwaitRequests(12)
	for _, request := range requests {
		assert.Equal(t, []string{failed.Event.ID, requests[0].Body}, []string{request.ID, request.Body})
	}
}

func TestGoneDisablesAtOnceAndARedirectIsNotFollowed(t *testing.T) {
	w, ctx := h.Shared(t), t.Context()
	shop, customer := w.OpenShop(), w.Customer()
	bread, receiver, elsewhere := shop.Sell(h.Bread(5)), shop.Subscribe(), h.Must(w.NewReceiver(ctx))(t)
	receiver.Inject(api.ReceiverFaults{Status: http.StatusTemporaryRedirect, Location: elsewhere.URL})
	actOn(t, shop, receiver, "test", http.StatusAccepted)
	assert.Equal(t, http.StatusTemporaryRedirect, awaitLatest(t, shop, receiver, "failed", 1).LastStatus)
	assert.Empty(t, h.Must(w.Received(ctx, elsewhere))(t))

	receiver.Inject(api.ReceiverFaults{Status: http.StatusGone})
	customer.Buy(bread, 1)
	h.Eventually(t, func(c *assert.CollectT) {
		assert.Equal(c, "gone", h.Must(shop.Webhook(ctx, receiver.Webhook.ID))(c).DisabledReason)
	})
	assert.Contains(t, kindsTold(t, shop.Client), "webhook_disabled")
	missed := customer.Buy(bread, 1)
	receiver.Inject(api.ReceiverFaults{})
	actOn(t, shop, receiver, "enable", http.StatusOK)
	afterwards := customer.Buy(bread, 1)

	assert.Equal(t, afterwards.ID, receiver.AwaitAccepted(1)[0].Data.Order.ID)
	assert.Len(t, h.Must(api.All[api.Delivery](ctx, shop.Client, w.Main("/seller/webhooks/%s/deliveries?status=failed&limit=1", receiver.Webhook.ID)))(t), 2)
	events, _ := feedOf(t, shop.Client, "")
	require.Len(t, events, 3)
	assert.Equal(t, missed.ID, events[1].Data.Order.ID)
}

func TestSlowReceiversDelayNoOtherAndACrashLosesNothing(t *testing.T) {
	const orders = 12
	w := h.Isolated(t)
	shop, customer := w.OpenShop(), w.Customer()
	bread, quick := shop.Sell(h.Bread(orders)), shop.Subscribe()
	slow := make([]*h.Receiver, h.Size(10, 100))
	for i := range slow {
		slow[i] = shop.Subscribe()
		slow[i].Inject(api.ReceiverFaults{LatencyMS: 600_000})
	}
	for range orders {
		customer.Buy(bread, 1)
	}

	sent := quick.AwaitAccepted(orders)
	for _, receiver := range slow {
		assert.Zero(t, receiver.AwaitRequests(1)[0].Status)
	}
	w.Kill("main-backend")
	for _, receiver := range slow {
		receiver.Inject(api.ReceiverFaults{})
	}
	h.Must(w.SQL(devstack.MainBackend).Exec(t.Context(), "UPDATE webhook_endpoints SET leased_until = now() WHERE lease IS NOT NULL"))(t) // Saves 30 seconds.
	w.Start("main-backend")

	for _, receiver := range slow {
		assert.ElementsMatch(t, sent, receiver.AwaitAccepted(orders))
	}
}
