package integrationpg

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/main-backend/internal/ports"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/postgres"
	"lastcall/platform/telemetry"
)

// leaseEnd is twice the time that a receiver has for its answer. The endpoints of a replica that has died wait so long for another.
const leaseEnd = "now() + interval '30 seconds'"

// claimable steps from each endpoint's first pending delivery to the next endpoint's, so a long backlog costs no more than a short one.
const claimable = `
	WITH RECURSIVE waiting AS (
		(SELECT endpoint_id, next_attempt_at FROM webhook_deliveries WHERE status = 'pending' ORDER BY 1, 2 LIMIT 1)
		UNION ALL
		SELECT next.* FROM waiting, LATERAL (
			SELECT endpoint_id, next_attempt_at FROM webhook_deliveries WHERE status = 'pending' AND endpoint_id > waiting.endpoint_id ORDER BY 1, 2 LIMIT 1
		) next
	)
	SELECT id FROM webhook_endpoints WHERE id = ANY (ARRAY(SELECT endpoint_id FROM waiting WHERE next_attempt_at <= ?0))
		AND status = 'enabled' AND (paused_until > ?0) IS NOT TRUE AND (leased_until > now()) IS NOT TRUE`

// Leases implements integrationports.Leases.
type Leases struct {
	DB *postgres.DB
}

func (l *Leases) AnyWork(ctx context.Context, now time.Time) (found bool, err error) {
	err = l.DB.Conn(ctx).NewRaw("SELECT (SELECT min(serial) FROM store_events WHERE position IS NULL) IS NOT NULL OR EXISTS ("+claimable+")", now).Scan(ctx, &found)
	return found, err
}

// Claim takes the endpoints that work before those that fail, if there is no room for all.
func (l *Leases) Claim(ctx context.Context, now time.Time, limit int) (leases []integrationports.Lease, err error) {
	err = l.DB.Conn(ctx).NewRaw(`
		UPDATE webhook_endpoints SET lease = gen_random_uuid(), leased_until = `+leaseEnd+`
		WHERE id = ANY (ARRAY(`+claimable+` ORDER BY failures LIMIT ?1 FOR `+pgstore.ForUpdate+` SKIP LOCKED))
		RETURNING id AS endpoint_id, lease AS token`, now, limit).Scan(ctx, &leases)
	return leases, err
}

func (l *Leases) Renew(ctx context.Context, lease integrationports.Lease) (_ webhook.Endpoint, held bool, _ error) {
	row, err := postgres.One[endpointRow](ctx, l.DB,
		"UPDATE webhook_endpoints SET leased_until = "+leaseEnd+" WHERE id = $1 AND lease = $2 RETURNING "+endpointTable.Columns(""), lease.EndpointID, lease.Token)
	return row.endpoint(), err == nil, pgstore.OrMissing(err, nil)
}

func (l *Leases) Release(ctx context.Context, lease integrationports.Lease) error {
	_, err := l.DB.Exec(ctx, "UPDATE webhook_endpoints SET lease = NULL, leased_until = NULL WHERE id = $1 AND lease = $2", lease.EndpointID, lease.Token)
	return err
}

// OverdueWebhooks measures what no replica has taken up. A receiver that is slow or fails is its owner's to repair, and does not count.
func OverdueWebhooks(db *postgres.DB, clock ports.Clock) telemetry.Source {
	return func(ctx context.Context) ([]telemetry.Reading, error) {
		return pgstore.Overdue(ctx, db, "webhooks", bun.SafeQuery(`?0::timestamptz - least(
			(SELECT occurred_at FROM store_events WHERE position IS NULL ORDER BY serial LIMIT 1),
			(SELECT min(greatest(paused_until, (SELECT min(next_attempt_at) FROM webhook_deliveries WHERE status = 'pending' AND endpoint_id = e.id)))
				FROM webhook_endpoints e WHERE id = ANY (ARRAY(`+claimable+`))))`, clock.Now()))
	}
}
