package integrationpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/feed"
	"lastcall/main-backend/internal/domain/webhook"
	"lastcall/platform/convert"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Deliveries implements integrationports.Deliveries.
type Deliveries struct {
	DB *postgres.DB
}

// progress is what an attempt changes.
type progress struct {
	EventID       uuid.UUID              `json:"event_id"`
	EndpointID    uuid.UUID              `json:"endpoint_id"`
	Status        webhook.DeliveryStatus `json:"status"`
	Attempts      int                    `json:"attempts"`
	Tries         int                    `json:"tries"`
	NextAttemptAt time.Time              `json:"next_attempt_at,omitzero"`
	LastAttemptAt time.Time              `json:"last_attempt_at"`
	LastStatus    int                    `json:"last_status"`
	LastProblem   webhook.Problem        `json:"last_problem"`
}

type deliveryRow struct {
	Serial int64
	progress
	eventRow
}

func (r deliveryRow) delivery() webhook.Delivery {
	return webhook.Delivery{
		EndpointID: r.EndpointID, Event: r.event(), Status: r.Status, Attempts: r.Attempts, Tries: r.Tries,
		NextAttemptAt: r.NextAttemptAt, LastAttemptAt: r.LastAttemptAt, Last: webhook.Outcome{HTTPStatus: r.LastStatus, Problem: r.LastProblem},
	}
}

func (d *Deliveries) AddTest(ctx context.Context, delivery webhook.Delivery) error {
	_, err := d.DB.Exec(ctx, `
		WITH added AS (INSERT INTO store_events (id, position, type, occurred_at) VALUES ($1, 0, $2, $3))
		INSERT INTO webhook_deliveries (event_id, endpoint_id, next_attempt_at) VALUES ($1, $4, $5)`,
		delivery.Event.ID, delivery.Event.Type, delivery.Event.At, delivery.EndpointID, delivery.NextAttemptAt)
	return err
}

func (d *Deliveries) Due(ctx context.Context, endpointID uuid.UUID, now time.Time, limit int) ([]webhook.Delivery, error) {
	rows, err := d.read(ctx, endpointID, bun.SafeQuery("status = 'pending' AND next_attempt_at <= ?", now), "d.next_attempt_at, d.serial", limit)
	return convert.Slice(rows, deliveryRow.delivery), err
}

func (d *Deliveries) List(ctx context.Context, endpointID uuid.UUID, status webhook.DeliveryStatus, request page.Request) (page.List[webhook.Delivery], error) {
	before, err := page.After[int64](request)
	if err != nil {
		return page.List[webhook.Delivery]{}, err
	}
	which := bun.SafeQuery("(?0 = '' OR status = ?0) AND (?1::bigint IS NULL OR serial < ?1)", status, before)
	rows, err := d.read(ctx, endpointID, which, "d.serial DESC", request.Limit+1)
	if err != nil {
		return page.List[webhook.Delivery]{}, err
	}
	list, err := page.Cut(request, rows, func(row deliveryRow) int64 { return row.Serial })
	return page.Map(list, deliveryRow.delivery), err
}

func (d *Deliveries) read(ctx context.Context, endpointID uuid.UUID, which pgstore.Fragment, order bun.Safe, limit int) (rows []deliveryRow, err error) {
	err = d.DB.Conn(ctx).NewRaw(`
		SELECT d.serial, d.endpoint_id, d.status, d.attempts, d.tries, d.next_attempt_at, d.last_attempt_at, d.last_status, d.last_problem, `+eventColumns+`
		FROM (SELECT * FROM webhook_deliveries d WHERE endpoint_id = ?0 AND ?1 ORDER BY ?2 LIMIT ?3) d JOIN store_events e ON e.id = d.event_id
		ORDER BY ?2`, endpointID, which, order, limit).Scan(ctx, &rows)
	return rows, err
}

func (d *Deliveries) Save(ctx context.Context, deliveries []webhook.Delivery) error {
	made := convert.Slice(deliveries, func(d webhook.Delivery) progress {
		return progress{
			EventID: d.Event.ID, EndpointID: d.EndpointID, Status: d.Status, Attempts: d.Attempts, Tries: d.Tries,
			NextAttemptAt: d.NextAttemptAt, LastAttemptAt: d.LastAttemptAt, LastStatus: d.Last.HTTPStatus, LastProblem: d.Last.Problem,
		}
	})
	_, err := d.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE webhook_deliveries d SET (status, attempts, tries, next_attempt_at, last_attempt_at, last_status, last_problem) =
			(p.status, p.attempts, p.tries, p.next_attempt_at, p.last_attempt_at, p.last_status, p.last_problem)
		FROM json_populate_recordset(NULL::webhook_deliveries, ?) p WHERE d.event_id = p.event_id AND d.endpoint_id = p.endpoint_id`, pgstore.JSONList[progress](made))
	return err
}

func (d *Deliveries) Replay(ctx context.Context, endpointID, eventID uuid.UUID, now time.Time) error {
	count, err := d.replay(ctx, endpointID, bun.SafeQuery("event_id = ?", eventID), now)
	if err == nil && count == 0 {
		return webhook.ErrDeliveryNotFound
	}
	return err
}

func (d *Deliveries) ReplayFailed(ctx context.Context, endpointID uuid.UUID, now time.Time) (int, error) {
	return d.replay(ctx, endpointID, bun.SafeQuery("status = 'failed' AND (SELECT type FROM store_events WHERE id = event_id) <> ?", feed.Test), now)
}

func (d *Deliveries) replay(ctx context.Context, endpointID uuid.UUID, which pgstore.Fragment, now time.Time) (int, error) {
	result, err := d.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE webhook_deliveries SET status = 'pending', tries = 0, next_attempt_at = ? WHERE endpoint_id = ? AND ?", now, endpointID, which)
	if err != nil {
		return 0, err
	}
	count, err := result.RowsAffected()
	return int(count), err
}
