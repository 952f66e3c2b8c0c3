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

// Endpoints implements integrationports.Endpoints.
type Endpoints struct {
	DB *postgres.DB
}

// endpointRow leaves the lease out, so that saving an endpoint never changes who holds it.
type endpointRow struct {
	bun.BaseModel `bun:"table:webhook_endpoints"`

	ID           uuid.UUID `bun:",pk"`
	OwnerID      uuid.UUID
	URL          string
	EventTypes   []feed.Type `bun:",array"`
	StoreIDs     []uuid.UUID `bun:"store_ids,array,type:uuid[]"`
	Status       webhook.Status
	CreatedAt    time.Time
	Failures     int
	FailingSince time.Time `bun:",nullzero"`
	PausedUntil  time.Time `bun:",nullzero"`
}

var endpointTable = postgres.TableOf[endpointRow]()

func (r endpointRow) endpoint() webhook.Endpoint {
	return webhook.Endpoint{
		ID: r.ID, OwnerID: r.OwnerID, Subscription: webhook.Subscription{URL: r.URL, Types: r.EventTypes, StoreIDs: r.StoreIDs},
		Status: r.Status, CreatedAt: r.CreatedAt, Health: webhook.Health{Failures: r.Failures, FailingSince: r.FailingSince, PausedUntil: r.PausedUntil},
	}
}

func (e *Endpoints) Save(ctx context.Context, w webhook.Endpoint) error {
	row := endpointRow{
		ID: w.ID, OwnerID: w.OwnerID, URL: w.URL, EventTypes: convert.OrEmpty(w.Types), StoreIDs: convert.OrEmpty(w.StoreIDs),
		Status: w.Status, CreatedAt: w.CreatedAt, Failures: w.Failures, FailingSince: w.FailingSince, PausedUntil: w.PausedUntil,
	}
	_, err := e.DB.Conn(ctx).NewInsert().Model(&row).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	if err == nil && w.Status != webhook.Enabled {
		_, err = e.DB.Conn(ctx).ExecContext(ctx,
			"UPDATE webhook_deliveries SET status = 'failed', next_attempt_at = NULL WHERE endpoint_id = ? AND status = 'pending'", w.ID)
	}
	return err
}

func (e *Endpoints) Get(ctx context.Context, ownerID, id uuid.UUID) (webhook.Endpoint, error) {
	return e.find(ctx, ownerID, id, "")
}

func (e *Endpoints) Lock(ctx context.Context, ownerID, id uuid.UUID) (webhook.Endpoint, error) {
	return e.find(ctx, ownerID, id, "FOR "+pgstore.ForUpdate)
}

func (e *Endpoints) find(ctx context.Context, ownerID, id uuid.UUID, lock postgres.Statement) (webhook.Endpoint, error) {
	row, err := postgres.One[endpointRow](ctx, e.DB, endpointTable.Select("WHERE id = $1 AND owner_id = $2 "+lock), id, ownerID)
	return row.endpoint(), pgstore.OrMissing(err, webhook.ErrNotFound)
}

func (e *Endpoints) Count(ctx context.Context, ownerID uuid.UUID) (count int, err error) {
	err = e.DB.Conn(ctx).NewRaw("SELECT count(*) FROM webhook_endpoints WHERE owner_id = ?", ownerID).Scan(ctx, &count)
	return count, err
}

func (e *Endpoints) OfOwner(ctx context.Context, ownerID uuid.UUID, request page.Request) (page.List[webhook.Endpoint], error) {
	list, err := pgstore.PageByID(ctx, e.DB.Conn(ctx).NewSelect().Where("owner_id = ?", ownerID), request, func(row endpointRow) uuid.UUID { return row.ID })
	return page.Map(list, endpointRow.endpoint), err
}

// Remove can miss a delivery that is being published. That one is never sent, and is pruned with its event.
func (e *Endpoints) Remove(ctx context.Context, ownerID, id uuid.UUID) error {
	found, err := pgstore.AffectedOne(e.DB.Conn(ctx).ExecContext(ctx, `
		WITH removed AS (DELETE FROM webhook_endpoints WHERE id = ? AND owner_id = ? RETURNING id),
			emptied AS (DELETE FROM webhook_deliveries WHERE endpoint_id = (SELECT id FROM removed))
		SELECT FROM removed`, id, ownerID))
	if err == nil && !found {
		return webhook.ErrNotFound
	}
	return err
}
