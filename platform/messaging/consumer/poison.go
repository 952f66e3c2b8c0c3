package consumer

import (
	"fmt"
	"log/slog"
	"strconv"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/ThreeDotsLabs/watermill/message/router/middleware"

	"lastcall/platform/messaging/envelope"
	"lastcall/platform/messaging/kafka"
)

// deadLetterPublisher replaces the poison queue's headers with ours, which say exactly where the message lay.
type deadLetterPublisher struct {
	message.Publisher
	log *slog.Logger
}

func (p deadLetterPublisher) Publish(topic string, messages ...*message.Message) error {
	for _, msg := range messages {
		origin := kafka.PositionOf(msg.Context())
		reason := fmt.Sprintf("%.1000s", msg.Metadata.Get(middleware.ReasonForPoisonedKey))

		letter := msg.Copy()
		for _, name := range []string{
			middleware.ReasonForPoisonedKey, middleware.PoisonedTopicKey, middleware.PoisonedHandlerKey, middleware.PoisonedSubscriberKey,
		} {
			delete(letter.Metadata, name)
		}
		letter.Metadata.Set(envelope.DeadLetterID, origin.ID().String())
		letter.Metadata.Set(envelope.DeadLetterTopic, origin.Topic)
		letter.Metadata.Set(envelope.DeadLetterPartition, strconv.Itoa(int(origin.Partition)))
		letter.Metadata.Set(envelope.DeadLetterOffset, strconv.FormatInt(origin.Offset, 10))
		letter.Metadata.Set(envelope.DeadLetterReason, reason)
		if err := p.Publisher.Publish(topic, letter); err != nil {
			return err
		}
		p.log.ErrorContext(msg.Context(), "an event became a dead letter", "id", origin.ID(), "topic", origin.Topic, "reason", reason)
	}
	return nil
}
