package marketplace

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"lastcall/deploy/devstack/api"
	"lastcall/deploy/devstack/ports"
	h "lastcall/deploy/e2e/harness"
)

// stream reads server-sent events as a browser's EventSource does.
type stream struct {
	t      *testing.T
	lines  *bufio.Scanner
	hangUp context.CancelFunc
	lastID string
}

func listen(t *testing.T, serviceURL, token, lastID string) *stream {
	t.Helper()
	ctx, hangUp := context.WithTimeout(t.Context(), 2*time.Minute)
	request := h.Must(http.NewRequestWithContext(ctx, http.MethodGet, serviceURL+"/api/v1/me/events", nil))(t)
	request.Header.Set("Authorization", "Bearer "+token)
	if lastID != "" {
		request.Header.Set("Last-Event-ID", lastID)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(t, http.StatusOK, response.StatusCode)
	require.Contains(t, response.Header.Get("Content-Type"), "text/event-stream")
	s := &stream{t: t, lines: bufio.NewScanner(response.Body), hangUp: hangUp}
	s.next("ready")
	return s
}

// next returns the data of the next event, which must have that type.
func (s *stream) next(eventType string) string {
	s.t.Helper()
	for s.lines.Scan() {
		switch field, value, _ := strings.Cut(s.lines.Text(), ": "); field {
		case "id":
			s.lastID = value
		case "event":
			require.Equal(s.t, eventType, value)
		case "data":
			return value
		}
	}
	require.FailNow(s.t, "the stream ended", "%v", s.lines.Err())
	return ""
}

func (s *stream) expect(order api.Order, kinds ...string) {
	s.t.Helper()
	for _, kind := range kinds {
		var got notice
		require.NoError(s.t, json.Unmarshal([]byte(s.next("notice")), &got))
		assert.Equal(s.t, []string{kind, order.ID, s.lastID}, []string{got.Kind, got.OrderID, strconv.FormatInt(got.Position, 10)})
	}
}

func TestEveryReplicaStreamsEachNoticeAndResumesAnothersStream(t *testing.T) {
	w, ctx := h.Replicated(t, 2), t.Context()
	one, other := w.Ports().URL(ports.FirstMainReplica), w.Ports().URL(ports.FirstMainReplica+1)
	person, shop := h.Stranger(api.Customer), w.OpenShop()
	customer, token, bread := w.CustomerAs(person), h.Must(w.SignIn(ctx, person))(t).Access, shop.Sell(h.Bread(5))
	phone, laptop := listen(t, one, token, ""), listen(t, other, token, "")

	w.Customer().Buy(bread, 1)
	order := customer.Buy(bread, 1)
	phone.expect(order, "order_paid")
	laptop.expect(order, "order_paid")

	phone.hangUp()
	h.Must(shop.Accept(ctx, shop.ID, order.ID))(t)
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	laptop.expect(order, "order_accepted", "order_cancelled", "refund_completed")

	phone = listen(t, other, token, phone.lastID)
	phone.expect(order, "order_accepted", "order_cancelled", "refund_completed")
	phone.expect(customer.Buy(bread, 1), "order_paid")

	unread := func() []notice {
		return h.Must(api.All[notice](ctx, customer.Client, w.Main("/me/notices?unread=true")))(t)
	}
	assert.Len(t, unread(), 5)
	require.NoError(t, customer.Do(ctx, http.MethodPost, w.Main("/me/notices/read"), nil, http.StatusNoContent))
	assert.Empty(t, unread())
}
