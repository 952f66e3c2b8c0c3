//go:build upgrade

package upgrade

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func (k *work) assertFinished() {
	k.assertEventsArrive()
	k.assertOrdersGoOn()
	k.assertQueuesEmpty()
	k.assertSignInGoesOn()
	assert.Len(k.t, k.w.Logged(deadLetter), k.deadLetters)
}

// assertEventsArrive follows the events themselves. The services would make up for a lost one, and so hide the loss.
func (k *work) assertEventsArrive() {
	for _, queued := range []struct {
		topic             string
		receiver          devstack.Service
		inKafka, inOutbox api.Order
	}{
		{"order.refund.requested", devstack.PaymentBackend, k.requestInKafka, k.requestInOutbox},
		{"payment.refund.completed", devstack.MainBackend, k.resultInKafka, k.resultInOutbox},
	} {
		for _, order := range []api.Order{queued.inKafka, queued.inOutbox} {
			id := eventID(k.w.AwaitRecords(queued.topic, order.PaymentID, 1)[0])
			assert.Contains(k.t, k.queued, id, "the release wrote it")
			k.w.AwaitCount(queued.receiver, 1, "processed_events WHERE event_id = $1", id)
		}
	}
}

func eventID(record *kgo.Record) string {
	i := slices.IndexFunc(record.Headers, func(header kgo.RecordHeader) bool { return header.Key == "event_id" })
	return string(record.Headers[i].Value)
}

func (k *work) assertOrdersGoOn() {
	t, w, buyer := k.t, k.w, k.buyer
	buyer.PayFor(k.held)
	buyer.Attempt(api.Attempt{PortOne: k.window})
	buyer.Await(k.cart, api.Paid)
	buyer.Await(k.unannounced, api.Paid)

	h.Must(w.ResolveRefund(t.Context(), k.atPortOne.PaymentID, "succeeded", api.WithWebhook))(t)
	for _, order := range []api.Order{k.requestInKafka, k.requestInOutbox, k.atPortOne} {
		buyer.AwaitFullRefund(order)
	}
	for _, order := range []api.Order{k.resultInKafka, k.resultInOutbox} {
		assert.EqualValues(t, 1000, buyer.AwaitRefund(order, api.RefundCompleted).Refund.Refunded)
		assert.EqualValues(t, 1000, w.BooksOf(order).Refunded)
		w.Excuse(order) // The first release's sandbox did not tell the closing check of a console refund.
	}
	assert.Equal(t, h.Units{Quantity: 20, Sold: 5}, k.item.Units())
	w.AwaitQuiet()
}

func (k *work) assertQueuesEmpty() {
	t, w, ctx := k.t, k.w, k.t.Context()
	for _, queue := range []string{"mails", "provider_unlinks", "image_removals"} {
		w.AwaitCount(devstack.MainBackend, 0, queue)
	}
	w.AwaitCount(devstack.PaymentBackend, 0, "merchant_accounts WHERE store_id = $1", k.closing.ID)
	assert.False(t, h.Must(api.Get[struct{ Linked bool }](ctx, w.Client, w.Sandbox("/logins/kakao?name=%s", k.leaver.Name)))(t).Linked)

	mails := h.Must(api.All[struct{ Text string }](ctx, w.Client, w.Sandbox("/mail?to=%s", newAddress)))(t)
	require.Len(t, mails, 1)
	k.send(w.Client, http.MethodGet, regexp.MustCompile(`http://\S+`).FindString(mails[0].Text), nil)
	assert.Equal(t, newAddress, h.Must(k.buyer.Me(ctx))(t).Email)

	h.Eventually(t, func(c *assert.CollectT) {
		var views int
		for _, minute := range h.Must(api.All[struct{ Views int }](ctx, k.shop.Client, w.Main("/seller/stores/%s/products/%s/demand", k.shop.ID, k.item.ID)))(c) {
			views += minute.Views
		}
		assert.Equal(c, viewsInRedis+viewsInLog, views)
	})
}

// assertSignInGoesOn comes back from the provider with a refusal. Only the stored attempt knows where that leads.
func (k *work) assertSignInGoesOn() {
	state := h.Must(url.Parse(k.login.Header.Get("Location")))(k.t).Query().Get("state")
	cookie, _, _ := strings.Cut(k.login.Header.Get("Set-Cookie"), ";")
	back := k.send(k.w.With("Cookie", cookie), http.MethodGet, k.w.Main("/auth/google/callback?error=access_denied&state=%s", url.QueryEscape(state)), nil)
	assert.Equal(k.t, "/back?sign_in_error=sign_in_refused", back.Header.Get("Location"))
}
