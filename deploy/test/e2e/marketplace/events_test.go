package marketplace

import (
	"encoding/json"
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/local/devstack/api"
	"lastcall/deploy/local/devstack/ports"
	h "lastcall/deploy/test/e2e/harness"
)

// expectNotices wants them as the stream's next events.
func expectNotices(t *testing.T, stream *h.Stream, order api.Order, kinds ...string) {
	t.Helper()
	for _, kind := range kinds {
		eventType, data := stream.Next()
		require.Equal(t, "notice", eventType)
		var got notice
		require.NoError(t, json.Unmarshal([]byte(data), &got))
		assert.Equal(t, []string{kind, order.ID, stream.LastID}, []string{got.Kind, got.OrderID, strconv.FormatInt(got.Position, 10)})
	}
}

func TestEveryReplicaStreamsEachNoticeAndResumesAnothersStream(t *testing.T) {
	w, ctx := h.Replicated(t, 2), t.Context()
	const events = "/api/v1/me/events"
	one, other := w.Ports().URL(ports.FirstMainReplica)+events, w.Ports().URL(ports.FirstMainReplica+1)+events
	shop, customer := w.OpenShop(), w.Customer()
	bread := shop.Sell(h.Bread(5))
	phone, laptop := h.Listen(t, customer.Client, one), h.Listen(t, customer.Client, other)

	w.Customer().Buy(bread, 1)
	order := customer.Buy(bread, 1)
	expectNotices(t, phone, order, "order_paid")
	expectNotices(t, laptop, order, "order_paid")

	phone.HangUp()
	h.Must(shop.Accept(ctx, shop.ID, order.ID))(t)
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	expectNotices(t, laptop, order, "order_accepted", "order_cancelled", "refund_completed")

	phone = h.Listen(t, customer.With("Last-Event-ID", phone.LastID), other)
	expectNotices(t, phone, order, "order_accepted", "order_cancelled", "refund_completed")
	expectNotices(t, phone, customer.Buy(bread, 1), "order_paid")

	unread := func() []notice {
		return h.Must(api.All[notice](ctx, customer.Client, w.Main("/me/notices?unread=true")))(t)
	}
	assert.Len(t, unread(), 5)
	require.NoError(t, customer.Do(ctx, http.MethodPost, w.Main("/me/notices/read"), nil, http.StatusNoContent))
	assert.Empty(t, unread())
}
