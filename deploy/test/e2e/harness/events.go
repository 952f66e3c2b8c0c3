package harness

import (
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
)

// Event is a record with the headers of a service's own, under a new event id.
func Event(topic, key, value string) *kgo.Record {
	return &kgo.Record{Topic: topic, Key: []byte(key), Value: []byte(value), Headers: []kgo.RecordHeader{
		{Key: "event_id", Value: []byte(rand.Text())},
		{Key: "event_type", Value: []byte(topic)},
		{Key: "schema_version", Value: []byte("1")},
	}}
}

// EventAbout is an Event about an order's payment, with more members as JSON text.
func EventAbout(order api.Order, topic, members string, args ...any) *kgo.Record {
	return Event(topic, order.PaymentID, fmt.Sprintf(`{"payment_id":%q,"order_id":%q,"store_id":%q,%s}`,
		order.PaymentID, order.ID, order.StoreID, fmt.Sprintf(members, args...)))
}

// AwaitQuiet returns once both outboxes are empty and every consumer has committed all there is.
func (w *IsolatedWorld) AwaitQuiet() {
	w.t.Helper()
	Eventually(w.t, func(t *assert.CollectT) {
		// Twice round, since what one service handles may put an event on its way to the other.
		for _, service := range []string{w.MainURL, w.PaymentURL, w.MainURL, w.PaymentURL} {
			health := Must(w.Health(w.ctx, service))(t)
			require.Zero(t, health.Outbox.Pending)
			for _, consumer := range health.Consumers {
				require.Equal(t, new(int64(0)), consumer.Lag, consumer.Topic)
			}
		}
	})
}

// AwaitDeadLetters returns a service's open dead letters with the key, once there are that many.
func (w *World) AwaitDeadLetters(service devstack.Service, key string, count int) (letters []api.DeadLetter) {
	w.t.Helper()
	Eventually(w.t, func(t *assert.CollectT) {
		letters = Must(w.Operator.DeadLetters(w.ctx, w.URLOf(service)))(t)
		letters = slices.DeleteFunc(letters, func(letter api.DeadLetter) bool { return letter.Key != key })
		assert.Len(t, letters, count)
	})
	return letters
}

// AssertNoDeadLetter waits for quiet, and checks that no event was set aside during the test.
func (w *IsolatedWorld) AssertNoDeadLetter() {
	w.t.Helper()
	w.AwaitQuiet()
	assert.Empty(w.t, w.Logged("became a dead letter"))
	for _, service := range []string{w.MainURL, w.PaymentURL} {
		assert.Empty(w.t, Must(w.Operator.DeadLetters(w.ctx, service))(w.t))
	}
}
