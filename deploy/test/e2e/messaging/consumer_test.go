package messaging

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	"lastcall/deploy/local/devstack"
	h "lastcall/deploy/test/e2e/harness"
)

func TestAHandlerThatFailsTwiceAndEventsThatComeTwiceHaveOneEffect(t *testing.T) {
	w := h.Isolated(t)
	for _, service := range devstack.Services {
		w.SetTrap(service, h.Trap{On: "INSERT ON outbox", When: "pg_trigger_depth() = 0",
			Do: "INSERT INTO outbox (ordering_key, envelope) VALUES (NEW.ordering_key, NEW.envelope)"})
	}
	customer, order := buy(w)
	w.SetTrap(devstack.PaymentBackend, refundRecorded(order, "IF nextval('sprung') <= 2 THEN RAISE 'a hiccup'; END IF"))

	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)

	customer.AwaitFullRefund(order)
	w.AssertNoDeadLetter()
	assert.Len(t, w.Logged("a hiccup"), 2)
	requests := w.AwaitRecords(refundRequested, order.PaymentID, 2)
	assert.ElementsMatch(t, requests[0].Headers, requests[1].Headers)
}

func TestAThousandEventsThatDifferOnlyInTheirIDAreEachHandledOnce(t *testing.T) {
	const count = 1000
	w := h.Isolated(t)
	customer, order := buy(w)
	h.Must(customer.CancelOrder(t.Context(), order.ID))(t)
	customer.AwaitFullRefund(order)

	// The effect of a repeated request is one answer, so the answers count the effects.
	var records []*kgo.Record
	for range count {
		request := h.EventAbout(order, refundRequested, `"refund_total":%d,"reason":"customer_cancelled"`, order.Total)
		records = append(records, request, new(*request))
	}
	w.Produce(records...)

	w.AssertNoDeadLetter()
	answers := map[string]bool{}
	for _, answer := range w.AwaitRecords(refundCompleted, order.PaymentID, 1+count) {
		for _, header := range answer.Headers {
			if header.Key == "event_id" {
				answers[string(header.Value)] = true
			}
		}
	}
	assert.Len(t, answers, 1+count)
	customer.AwaitFullRefund(order)
}

func TestHandlingThatIsInterruptedResumesWithoutADeadLetter(t *testing.T) {
	for name, interrupt := range map[string]func(*h.IsolatedWorld) (resume string){
		"by SIGTERM": func(w *h.IsolatedWorld) string {
			w.Stop(paymentBackend)
			return paymentBackend
		},
		"by a database outage": func(w *h.IsolatedWorld) string {
			w.Stop("payment-postgres")
			time.Sleep(3 * time.Second) // Ten times as long as all the retries.
			return "payment-postgres"
		},
	} {
		t.Run(name, func(t *testing.T) {
			w, ctx := h.Isolated(t), t.Context()
			customer, order := buy(w)
			obstacle := h.Must(w.SQL(devstack.PaymentBackend).Begin(ctx))(t)
			defer obstacle.Rollback(context.WithoutCancel(ctx)) //nolint:errcheck // The server may have ended it.
			h.Must(obstacle.Exec(ctx, "LOCK processed_events"))(t)
			h.Must(customer.CancelOrder(ctx, order.ID))(t)
			awaitBlocked(w, devstack.PaymentBackend)

			stopped := interrupt(w)
			_ = obstacle.Rollback(ctx)
			w.Start(stopped)

			customer.AwaitFullRefund(order)
			w.AssertNoDeadLetter()
		})
	}
}

func TestEventsFromBeforeAConsumersFirstStartAreHandled(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer, order := buy(w)
	w.Stop(paymentBackend)
	// Without its group, the next start is the consumer's first.
	broker := w.Kafka()
	h.Eventually(t, func(c *assert.CollectT) {
		request := kmsg.NewPtrDeleteGroupsRequest()
		request.Groups = []string{paymentBackend + "." + refundRequested}
		code := h.Must(request.RequestWith(ctx, broker))(c).Groups[0].ErrorCode
		const groupNotFound = 69
		require.Contains(c, []int16{0, groupNotFound}, code)
	})
	h.Must(customer.CancelOrder(ctx, order.ID))(t)
	w.AwaitRecords(refundRequested, order.PaymentID, 1)

	w.Start(paymentBackend)

	customer.AwaitFullRefund(order)
	w.AwaitQuiet()
}

func TestHealthShowsTheConsumersAndTheOutboxWhileKafkaIsDown(t *testing.T) {
	w, ctx := h.Isolated(t), t.Context()
	customer, order := buy(w)
	w.Kill("kafka")
	h.Must(customer.CancelOrder(ctx, order.ID))(t)

	h.Eventually(t, func(c *assert.CollectT) {
		health := h.Must(w.Health(ctx, w.MainURL))(c)
		assert.Equal(c, "degraded", health.Status)
		assert.EqualValues(c, 1, health.Outbox.Pending)
		assert.Positive(c, health.Outbox.OldestAgeSeconds)
		require.NotEmpty(c, health.Consumers)
		for _, consumer := range health.Consumers {
			onRedis := strings.HasPrefix(consumer.Topic, "insights:")
			assert.Equal(c, onRedis, consumer.Running, consumer.Topic)
			assert.Equal(c, onRedis, consumer.Lag != nil, consumer.Topic)
		}
	})

	w.Start("kafka")
	customer.AwaitFullRefund(order)
}
