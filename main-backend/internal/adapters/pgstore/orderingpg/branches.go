package orderingpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/calendar"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/convert"
	"lastcall/platform/postgres"
)

// Branches implements orderingports.Branches.
type Branches struct {
	DB *postgres.DB
}

type branchRow struct {
	StoreID        uuid.UUID
	Name           string
	Status         store.Status
	SecretRejected bool

	BusinessDate                                                   pgstore.Date
	OpensAt, PickupStartsAt, PickupEndsAt, ClosesAt, ClosedEarlyAt time.Time
	ClosedBySuspension, FoundClosed                                bool
	orderingports.Activity
}

func (r branchRow) branch() orderingports.Branch {
	day := store.Day{
		StoreID: r.StoreID, ClosedEarlyAt: r.ClosedEarlyAt, ClosedBySuspension: r.ClosedBySuspension, Incidents: store.Incidents{FoundClosed: r.FoundClosed},
		Window: calendar.Window{
			Date: calendar.Date(r.BusinessDate), OpensAt: r.OpensAt, PickupStartsAt: r.PickupStartsAt, PickupEndsAt: r.PickupEndsAt, ClosesAt: r.ClosesAt,
		},
	}
	return orderingports.Branch{StoreDay: store.StoreDay{Day: day, StoreName: r.Name, Status: r.Status, SecretRejected: r.SecretRejected}, Activity: r.Activity}
}

func (b *Branches) Of(ctx context.Context, storeIDs []uuid.UUID) ([]orderingports.Branch, error) {
	var rows []branchRow
	err := b.DB.Conn(ctx).NewRaw(`
		SELECT s.id AS store_id, s.name, s.status, s.secret_rejected, d.*, units.*, waiting.*
		FROM stores s LEFT JOIN LATERAL (
			SELECT business_date, opens_at, pickup_starts_at, pickup_ends_at, closes_at, closed_early_at, closed_by_suspension, found_closed
			FROM business_days WHERE store_id = s.id ORDER BY business_date DESC LIMIT 1
		) d ON true, LATERAL (
			SELECT sum(quantity - held - sold - reserved) FILTER (WHERE (SELECT retired_at IS NULL FROM products WHERE id = product_id)) AS available,
				sum(held) AS held, sum(sold) AS sold
			FROM offers WHERE store_id = s.id AND business_date = d.business_date
		) units, LATERAL (
			SELECT count(*) FILTER (WHERE status = 'paid') AS to_accept, count(*) FILTER (WHERE status = 'accepted') AS to_hand_over
			FROM orders WHERE store_id = s.id AND due_at IS NOT NULL
		) waiting
		WHERE s.id = ANY (?) ORDER BY s.id`, pgstore.UUIDs(storeIDs)).Scan(ctx, &rows)
	return convert.Slice(rows, branchRow.branch), err
}
