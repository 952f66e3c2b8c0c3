package events

import (
	"context"

	"lastcall/payment-backend/internal/domain/payment"
	"lastcall/platform/messaging"
)

// Outbox implements ports.Outbox.
type Outbox struct {
	Outbox *messaging.Outbox
}

func (o *Outbox) Append(ctx context.Context, events []payment.Event) error {
	messages := make([]messaging.Event, len(events))
	for i, event := range events {
		messages[i] = MessageOf(event)
	}
	return o.Outbox.Append(ctx, messages...)
}

// MessageOf returns an event as it is published.
func MessageOf(event payment.Event) messaging.Event {
	s := event.State
	message := messaging.Event{Key: s.ID}
	switch event.Kind {
	case payment.Captured:
		message.Topic, message.Payload = topicCaptured, NewCaptured(s)
	case payment.RefundCompleted:
		message.Topic, message.Payload = topicRefundCompleted, NewReport(s)
	case payment.RefundFailed:
		message.Topic, message.Payload = topicRefundFailed, NewReport(s)
	}
	return message
}
