// Package integrationpg keeps the stores' events, and the webhooks that carry them, in PostgreSQL.
//
// Only the statement that a purchase waits for, and those that go by a key, are prepared.
// The others work on queues, and a plan made while one is empty would read the whole table once there is a backlog.
package integrationpg

import (
	"lastcall/main-backend/internal/adapters/pgstore"
)

// Tables are those that this context writes.
var Tables = pgstore.Tables{
	"store_events":       pgstore.Personal,
	"event_feed":         pgstore.Impersonal,
	"webhook_endpoints":  pgstore.Personal,
	"webhook_secrets":    pgstore.Impersonal,
	"webhook_deliveries": pgstore.Personal,
}
