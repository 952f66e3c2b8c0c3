package kafka

import (
	"context"
	"fmt"
	"time"

	"github.com/IBM/sarama"
	wkafka "github.com/ThreeDotsLabs/watermill-kafka/v3/pkg/kafka"
	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"

	"lastcall/platform/messaging/envelope"
)

// marshaler maps records to messages and back without loss. Watermill's own drops the key and adds a header.
type marshaler struct{}

func (marshaler) Marshal(topic string, msg *message.Message) (*sarama.ProducerMessage, error) {
	record := &sarama.ProducerMessage{
		Topic:   topic,
		Value:   sarama.ByteEncoder(msg.Payload),
		Headers: make([]sarama.RecordHeader, 0, len(msg.Metadata)),
	}
	for name, value := range msg.Metadata {
		if name != envelope.Key {
			record.Headers = append(record.Headers, sarama.RecordHeader{Key: []byte(name), Value: []byte(value)})
		} else if value != "" {
			record.Key = sarama.StringEncoder(value)
		}
	}
	return record, nil
}

func (marshaler) Unmarshal(record *sarama.ConsumerMessage) (*message.Message, error) {
	msg := message.NewMessage("", record.Value)
	for _, header := range record.Headers {
		msg.Metadata.Set(string(header.Key), string(header.Value))
	}
	msg.Metadata.Set(envelope.Key, string(record.Key))
	msg.UUID = msg.Metadata.Get(envelope.EventID)
	return msg, nil
}

// Position is where a consumed message lies.
type Position struct {
	Topic     string
	Partition int32
	Offset    int64
	Timestamp time.Time
}

// PositionOf reads the context of a message that a router took from a Subscriber.
func PositionOf(ctx context.Context) Position {
	position := Position{Topic: message.SubscribeTopicFromCtx(ctx)}
	position.Partition, _ = wkafka.MessagePartitionFromCtx(ctx)
	position.Offset, _ = wkafka.MessagePartitionOffsetFromCtx(ctx)
	position.Timestamp, _ = wkafka.MessageTimestampFromCtx(ctx)
	return position
}

// ID is the same for every delivery of a record. The timestamp tells apart the offsets of a topic that was made anew.
func (p Position) ID() uuid.UUID {
	return uuid.NewSHA1(uuid.NameSpaceURL, fmt.Appendf(nil, "kafka:%s/%d/%d/%d", p.Topic, p.Partition, p.Offset, p.Timestamp.UnixMilli()))
}
