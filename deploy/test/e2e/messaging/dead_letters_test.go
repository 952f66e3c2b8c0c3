package messaging

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"lastcall/deploy/local/devstack"
	"lastcall/deploy/local/devstack/api"
	h "lastcall/deploy/test/e2e/harness"
)

func TestBadMessagesAreDeadLetteredAndTheNextOnThePartitionIsHandled(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer, order := buy(w)
	topics := map[devstack.Service]string{devstack.PaymentBackend: refundRequested, devstack.MainBackend: refundCompleted}
	for _, topic := range topics {
		const harmless = `"refund_total":1,"reason":"console","charged":0,"refunded":0`
		nameless, newer := h.EventAbout(order, topic, harmless), h.EventAbout(order, topic, harmless)
		nameless.Headers, newer.Headers[2].Value = nameless.Headers[1:], []byte("2")
		w.Produce(h.Event(topic, order.PaymentID, "<xml\x00\xff>"), h.Event(topic, order.PaymentID, ""), nameless, newer, h.Event(topic, order.PaymentID, "{}"))
	}

	h.Must(customer.CancelOrder(ctx, order.ID))(t)

	customer.AwaitFullRefund(order)
	reasons := []string{"JSON", "JSON", "event_id", "schema_version", "payment_id"}
	for service, topic := range topics {
		for i, letter := range w.AwaitDeadLetters(service, order.PaymentID, len(reasons)) {
			assert.Contains(t, letter.Reason, reasons[i])
			assert.Equal(t, topic, letter.Topic)
			assert.Equal(t, 1, letter.Attempts, "a terminal error is not retried")
			assert.Equal(t, "discarded", h.Must(w.Operator.ResolveDeadLetter(ctx, w.URLOf(service), letter.ID, "discard"))(t).Status)
		}
		first := w.AwaitRecords(topic+".dlq", order.PaymentID, 1)[0]
		assert.Equal(t, "<xml\x00\xff>", string(first.Value))
		assert.Contains(t, first.Headers, kgo.RecordHeader{Key: "event_type", Value: []byte(topic)})
		assert.Contains(t, first.Headers, kgo.RecordHeader{Key: "dead_letter_topic", Value: []byte(topic)})
	}
}

func TestAnEventWhoseHandlerKeepsFailingIsReplayedByRouteAndBySubcommand(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer, order := buy(w)
	repair := w.SetTrap(devstack.PaymentBackend, refundRecorded(order, "RAISE 'a bug'"))
	h.Must(customer.CancelOrder(ctx, order.ID))(t)

	letter := w.AwaitDeadLetters(devstack.PaymentBackend, order.PaymentID, 1)[0]
	assert.Equal(t, 5, letter.Attempts)
	assert.Contains(t, letter.Reason, "a bug")
	assert.Contains(t, letter.Payload, order.ID)
	h.Refused(t, h.ErrorOf(customer.ResolveDeadLetter(ctx, w.PaymentURL, letter.ID, "replay")), http.StatusUnauthorized, "")

	// Replayed too early, it comes back as a new dead letter.
	h.Must(w.Operator.ResolveDeadLetter(ctx, w.PaymentURL, letter.ID, "replay"))(t)
	again := w.AwaitDeadLetters(devstack.PaymentBackend, order.PaymentID, 1)[0]
	assert.NotEqual(t, letter.ID, again.ID)
	var listed api.Page[api.DeadLetter]
	require.NoError(t, json.Unmarshal([]byte(w.Subcommand(devstack.PaymentBackend, "dead-letters", "list").Stdout), &listed))
	assert.Contains(t, listed.Items, again)

	repair()
	assert.Zero(t, w.Subcommand(devstack.PaymentBackend, "dead-letters", "replay", again.ID).ExitCode)

	customer.AwaitFullRefund(order)
	refused := w.Subcommand(devstack.PaymentBackend, "dead-letters", "discard", again.ID)
	assert.NotZero(t, refused.ExitCode)
	assert.Contains(t, refused.Stderr, "already replayed")
}
