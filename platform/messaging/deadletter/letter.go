// Package deadletter collects the dead-letter topics into a table, from which operators replay or discard.
package deadletter

import (
	"strconv"
	"strings"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"
	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/platform/messaging/envelope"
	"lastcall/platform/messaging/kafka"
)

// Status says what an operator has done with a dead letter.
type Status string

// The statuses of a dead letter.
const (
	Open      Status = "open"
	Replayed  Status = "replayed"
	Discarded Status = "discarded"
)

// DeadLetter is what an operator sees.
type DeadLetter struct {
	ID            uuid.UUID `json:"id"`
	Topic         string    `json:"topic" doc:"Where the message came from, and where a replay goes"`
	Key           string    `json:"key"`
	EventID       string    `json:"event_id"`
	Reason        string    `json:"reason"`
	Attempts      int       `json:"attempts"`
	Payload       string    `json:"payload" doc:"The value as text; bytes that are not text show as U+FFFD"`
	PayloadBase64 []byte    `json:"payload_base64" doc:"The exact value"`
	Status        Status    `json:"status" enum:"open,replayed,discarded"`
	ReceivedAt    time.Time `json:"received_at"`
	ResolvedBy    *string   `json:"resolved_by"`
}

type header struct {
	Name  []byte `json:"name"`
	Value []byte `json:"value"`
}

type record struct {
	bun.BaseModel `bun:"table:dead_letters"`

	ID         uuid.UUID `bun:",pk"`
	Topic      string
	Key        []byte
	Payload    []byte
	Headers    []header `bun:"type:jsonb"`
	Reason     string
	Attempts   int
	Status     Status
	ReceivedAt time.Time `bun:",nullzero"`
	ResolvedBy *string
}

// recordOf takes any message at all, because a dead-letter topic has nowhere to send one that it cannot read.
func recordOf(topic string, msg *message.Message) record {
	r := record{
		Topic:   topic,
		Key:     append([]byte{}, msg.Metadata.Get(envelope.Key)...),
		Payload: append([]byte{}, msg.Payload...),
		Headers: []header{},
		Reason:  asText(msg.Metadata.Get(envelope.DeadLetterReason)),
		Status:  Open,
	}
	r.Attempts, _ = strconv.Atoi(msg.Metadata.Get(envelope.DeadLetterAttempts))
	var err error
	if r.ID, err = uuid.Parse(msg.Metadata.Get(envelope.DeadLetterID)); err != nil {
		r.ID = kafka.PositionOf(msg.Context()).ID()
	}
	for name, value := range msg.Metadata {
		if name != envelope.Key && !strings.HasPrefix(name, envelope.DeadLetterPrefix) {
			r.Headers = append(r.Headers, header{Name: []byte(name), Value: []byte(value)})
		}
	}
	return r
}

// original is the message as it was before it failed.
func (r record) original() *message.Message {
	msg := message.NewMessage(r.ID.String(), r.Payload)
	for _, h := range r.Headers {
		msg.Metadata.Set(string(h.Name), string(h.Value))
	}
	msg.Metadata.Set(envelope.Key, string(r.Key))
	return msg
}

func (r record) view() DeadLetter {
	return DeadLetter{
		ID:            r.ID,
		Topic:         r.Topic,
		Key:           asText(string(r.Key)),
		EventID:       asText(r.original().Metadata.Get(envelope.EventID)),
		Reason:        r.Reason,
		Attempts:      r.Attempts,
		Payload:       asText(string(r.Payload)),
		PayloadBase64: append([]byte{}, r.Payload...),
		Status:        r.Status,
		ReceivedAt:    r.ReceivedAt.UTC(),
		ResolvedBy:    r.ResolvedBy,
	}
}

func asText(raw string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(raw, "\uFFFD"), "\x00", "\uFFFD")
}
