package notificationpg

import (
	"context"

	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// OverduePushes leaves out adverts, of which thousands are due at once.
func OverduePushes(db *postgres.DB) telemetry.Source { return overdue(db, pushQueue) }

// OverdueMails leaves out adverts too.
func OverdueMails(db *postgres.DB) telemetry.Source { return overdue(db, mailQueue) }

func overdue(db *postgres.DB, queue pgstore.Queue) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		return pgstore.Overdue(ctx, db, string(queue), bun.SafeQuery("now() - (SELECT min(next_attempt_at) FROM ? WHERE NOT advert)", bun.Ident(queue)))
	}
}
