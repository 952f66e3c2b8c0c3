package consumer

import (
	"context"
	"regexp"
	"time"

	"github.com/ThreeDotsLabs/watermill/message"

	"lastcall/platform/messaging/envelope"
	"lastcall/platform/postgres"
)

// processedRetention is longer than that of the dead-letter topics, so that a late replay is still recognised.
const processedRetention = envelope.DeadLetterRetention + 5*24*time.Hour

var eventIDPattern = regexp.MustCompile(`^[[:graph:]]{1,128}$`)

func eventID(msg *message.Message) (string, error) {
	id := msg.Metadata.Get(envelope.EventID)
	if !eventIDPattern.MatchString(id) {
		return "", malformed("the %s header is missing or is not an id", envelope.EventID)
	}
	return id, nil
}

// processedEvents marks an event in the handler's transaction, so the mark and the effect commit together or not at all.
// A second delivery that runs at the same time waits on the first one's row.
type processedEvents struct {
	db    *postgres.DB
	topic string
}

func (p processedEvents) IsDuplicate(ctx context.Context, id string) (bool, error) {
	inserted, err := p.db.Exec(ctx, "INSERT INTO processed_events (topic, event_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", p.topic, id)
	return err == nil && inserted == 0, err
}

// PruneProcessed forgets the events that can no longer be delivered again.
func PruneProcessed(ctx context.Context, db *postgres.DB) error {
	return db.PruneBefore(ctx, "processed_events", "processed_at", time.Now().Add(-processedRetention))
}
