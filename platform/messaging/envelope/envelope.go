// Package envelope names what travels round an event's payload.
package envelope

import "time"

// The headers of every event, beside W3C traceparent.
const (
	EventID       = "event_id"
	EventType     = "event_type"
	SchemaVersion = "schema_version"
)

// CurrentVersion is the only schema version that is written or understood.
const CurrentVersion = "1"

// Key is the metadata entry that stands for the Kafka record's key. It never travels as a header.
const Key = "_key"

// The headers that a dead letter gains.
const (
	DeadLetterPrefix    = "dead_letter_"
	DeadLetterID        = DeadLetterPrefix + "id"
	DeadLetterTopic     = DeadLetterPrefix + "topic"
	DeadLetterPartition = DeadLetterPrefix + "partition"
	DeadLetterOffset    = DeadLetterPrefix + "offset"
	DeadLetterReason    = DeadLetterPrefix + "reason"
	DeadLetterAttempts  = DeadLetterPrefix + "attempts"
)

// DeadLetterRetention is how long Kafka keeps a dead letter.
const DeadLetterRetention = 30 * 24 * time.Hour

// DeadLetters names the topic for the messages of topic that could not be handled.
func DeadLetters(topic string) string {
	return topic + ".dlq"
}
