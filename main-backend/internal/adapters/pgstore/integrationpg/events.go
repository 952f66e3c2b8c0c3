package integrationpg

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/ports/integrationports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// eventBatch is how many events are published or pruned in one transaction.
const eventBatch = 500

// Events implements integrationports.Events.
type Events struct {
	DB *postgres.DB
}

// appendEvents looks up the owner's own names for the store and the products, which an order does not have.
const appendEvents = `
	INSERT INTO store_events (id, type, occurred_at, store_id, owner_id, store_external_id, facts, skus)
	SELECT given.id, given.type, $2, s.id, s.seller_id, s.external_id, given.facts::json,
		(SELECT json_object_agg(wanted.id, (SELECT sku FROM products WHERE id = wanted.id)) FROM unnest($6::uuid[]) AS wanted (id))
	FROM stores s, unnest($3::uuid[], $4::text[], $5::text[]) WITH ORDINALITY AS given (id, type, facts, n)
	WHERE s.id = $1 AND s.erased_at IS NULL ORDER BY given.n`

// Append takes events that are about the same thing at the same moment.
func (e *Events) Append(ctx context.Context, events []feed.Event) error {
	var ids, productIDs []uuid.UUID
	var types, stored []string
	for _, event := range events {
		encoded, err := json.Marshal(factsOf(event))
		if err != nil {
			return err
		}
		ids, types, stored = append(ids, event.ID), append(types, string(event.Type)), append(stored, string(encoded))
	}
	first := events[0]
	if first.Order != nil {
		productIDs = convert.Slice(first.Order.Lines, func(line feed.Line) uuid.UUID { return line.ProductID })
	}
	return e.DB.Write(ctx, appendEvents, first.StoreID, first.At, ids, types, stored, productIDs)
}

func (e *Events) AnyUnpublished(ctx context.Context, storeIDs []uuid.UUID) (found bool, err error) {
	err = e.DB.Conn(ctx).NewRaw("SELECT EXISTS (SELECT FROM store_events WHERE position IS NULL AND store_id = ANY (?))", pgstore.UUIDs(storeIDs)).Scan(ctx, &found)
	return found, err
}

// publishEvents is two statements that are sent together, which makes them one transaction that never waits for this process.
// The second starts once the first has the lock, so positions become visible in their order.
// They start from the clock's microseconds: after a restore from a backup, new events still come after every cursor that was given out.
const publishEvents = `
	SELECT FROM event_feed FOR UPDATE;
	WITH fresh AS (
		SELECT id, row_number() OVER (ORDER BY serial) + (SELECT greatest(head, (extract(epoch FROM now()) * 1e6)::bigint) FROM event_feed) AS position
		FROM (SELECT id, serial FROM store_events WHERE position IS NULL ORDER BY serial LIMIT ?1 FOR UPDATE SKIP LOCKED) locked
	), published AS (
		UPDATE store_events e SET position = fresh.position FROM fresh WHERE e.id = fresh.id RETURNING e.id, e.position, e.type, e.store_id, e.owner_id
	), moved AS (
		UPDATE event_feed SET head = (SELECT max(position) FROM published) WHERE EXISTS (SELECT FROM published)
	), queued AS (
		INSERT INTO webhook_deliveries (event_id, endpoint_id, next_attempt_at)
		SELECT e.id, w.id, ?0 FROM published e JOIN webhook_endpoints w USING (owner_id)
		WHERE w.status = 'enabled' AND (w.event_types = '{}' OR e.type = ANY (w.event_types)) AND (w.store_ids = '{}' OR e.store_id = ANY (w.store_ids))
		ORDER BY e.position
	)
	SELECT FROM published`

func (e *Events) Publish(ctx context.Context, now time.Time) error {
	return e.inBatches(ctx, publishEvents, now)
}

func (e *Events) Span(ctx context.Context) (feed.Span, error) {
	return postgres.One[feed.Span](ctx, e.DB, "SELECT pruned, head FROM event_feed")
}

// readEvents first finds each store's next event. Only the stores with the earliest of those can be on the page,
// and if they fill it, nothing after the last of them can. So a long backlog is not read, however many stores have one.
const readEvents = `
	WITH earliest AS MATERIALIZED (
		SELECT s.id, s.with_payouts, next.position
		FROM (SELECT id, paid.id IS NOT NULL AS with_payouts FROM unnest(?0) AS given (id) LEFT JOIN unnest(?1) AS paid (id) USING (id)) s,
			LATERAL (SELECT position ` + eventsOfStore + ` AND position <= ?3 ORDER BY position LIMIT 1) next
		ORDER BY next.position LIMIT ?4
	)
	SELECT ` + eventColumns + ` FROM earliest s, LATERAL (
		SELECT * ` + eventsOfStore + ` AND position <= (SELECT CASE WHEN count(*) = ?4 THEN max(position) ELSE ?3 END FROM earliest)
		ORDER BY position LIMIT ?4
	) e ORDER BY e.position LIMIT ?4`

const eventsOfStore = "FROM store_events WHERE store_id = s.id AND position > ?2 AND (s.with_payouts OR type NOT LIKE 'payout.%')"

func (e *Events) Read(ctx context.Context, q integrationports.Query) ([]feed.Event, error) {
	var rows []eventRow
	err := e.DB.Conn(ctx).NewRaw(readEvents, pgstore.UUIDs(q.StoreIDs), pgstore.UUIDs(q.PayoutsOf), q.After, q.UpTo, q.Limit).Scan(ctx, &rows)
	return convert.Slice(rows, eventRow.event), err
}

func (e *Events) PruneBefore(ctx context.Context, cutOff time.Time) error {
	return e.inBatches(ctx, `
		WITH removed AS (
			DELETE FROM store_events WHERE id = ANY (ARRAY(
				SELECT id FROM store_events WHERE occurred_at < ?0 AND position IS NOT NULL ORDER BY occurred_at LIMIT ?1 FOR UPDATE SKIP LOCKED))
			RETURNING position
		), noted AS (
			UPDATE event_feed SET pruned = (SELECT max(position) FROM removed) WHERE pruned < (SELECT max(position) FROM removed)
		)
		SELECT FROM removed`, cutOff)
}

// inBatches repeats a statement, whose ?0 is the instant and ?1 the size of a batch, until it returns fewer rows than that.
func (e *Events) inBatches(ctx context.Context, statement string, instant time.Time) error {
	for {
		result, err := e.DB.Conn(ctx).ExecContext(ctx, statement, instant, eventBatch)
		if err != nil {
			return err
		}
		if done, err := result.RowsAffected(); err != nil || done < eventBatch {
			return err
		}
	}
}
