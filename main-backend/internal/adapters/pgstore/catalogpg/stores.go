package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/access"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/batch"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Stores implements catalogports.Stores.
type Stores struct {
	DB *postgres.DB
}

func (s *Stores) Save(ctx context.Context, state store.State) error {
	_, err := s.DB.Conn(ctx).NewInsert().Model(newStoreRow(state)).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	if postgres.Violates(err, "stores_by_external_id") {
		return store.ErrExternalIDTaken
	}
	return err
}

func (s *Stores) Get(ctx context.Context, id uuid.UUID) (store.State, error) {
	row := storeRow{ID: id}
	err := s.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Scan(ctx)
	return row.state(), pgstore.OrMissing(err, store.ErrNotFound)
}

func (s *Stores) Lock(ctx context.Context, id uuid.UUID) (*store.Store, error) {
	row := storeRow{ID: id}
	err := s.DB.Conn(ctx).NewSelect().Model(&row).WherePK().For(pgstore.ForUpdate).Scan(ctx)
	return store.Restore(row.state()), pgstore.OrMissing(err, store.ErrNotFound)
}

// rolesOfActor reads the staff context's table, so that a removal needs nothing more to be in force.
const rolesOfActor = `
	SELECT store_id, roles.role FROM (
		SELECT id AS store_id, seller_id, 'owner' AS role FROM stores WHERE seller_id = $1 AND erased_at IS NULL
		UNION ALL
		SELECT m.store_id, s.seller_id, m.role FROM store_members m JOIN stores s ON s.id = m.store_id WHERE m.member_id = $1 AND m.removed_at IS NULL
	) roles JOIN accounts a ON a.id = roles.seller_id WHERE a.erase_at IS NULL`

type roleRow struct {
	StoreID uuid.UUID
	Role    access.Role
}

func (s *Stores) RoleOf(ctx context.Context, actorID, storeID uuid.UUID) (access.Role, error) {
	row, err := postgres.One[roleRow](ctx, s.DB, rolesOfActor+" AND store_id = $2", actorID, storeID)
	return row.Role, pgstore.OrMissing(err, store.ErrNotFound)
}

func (s *Stores) RolesOf(ctx context.Context, actorID uuid.UUID) (access.Grants, error) {
	rows, err := postgres.All[roleRow](ctx, s.DB, rolesOfActor, actorID)
	grants := access.Grants{}
	for _, row := range rows {
		grants[row.StoreID] = row.Role
	}
	return grants, err
}

func (s *Stores) List(ctx context.Context, filter catalogports.StoreFilter, request page.Request) (page.List[store.State], error) {
	query := s.DB.Conn(ctx).NewSelect().Where("erased_at IS NULL")
	if filter.ID != uuid.Nil {
		query.Where("id = ?", filter.ID)
	}
	if filter.SellerID != uuid.Nil {
		query.Where("seller_id = ?", filter.SellerID)
	}
	if filter.Among != nil {
		query.Where("id = ANY (?)", pgstore.UUIDs(filter.Among))
	}
	if filter.ExternalID != "" {
		query.Where("external_id = ?", filter.ExternalID)
	}
	if filter.Status != "" {
		query.Where("status = ?", filter.Status)
	}
	if filter.Review != "" {
		query.Where("review_status = ? AND review_status <> ''", filter.Review)
	}
	if filter.RegistrationNumber != "" {
		query.Where("registration_number = ? AND registration_number <> ''", filter.RegistrationNumber)
	}
	if err := filterByOwnName(ctx, s.DB.Conn(ctx), query, filter.Words); err != nil {
		return page.List[store.State]{}, err
	}
	list, err := pgstore.PageByID(ctx, query, request, func(row storeRow) uuid.UUID { return row.ID })
	return page.Map(list, storeRow.state), err
}

func (s *Stores) IDsOfSeller(ctx context.Context, sellerID uuid.UUID) ([]uuid.UUID, error) {
	var ids []uuid.UUID
	err := s.DB.Conn(ctx).NewRaw("SELECT id FROM stores WHERE seller_id = ? AND erased_at IS NULL ORDER BY id", sellerID).Scan(ctx, &ids)
	return ids, err
}

func (s *Stores) Suspended(ctx context.Context, by time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.Backlog(ctx, s.DB, func(last storeRow) pgstore.Fragment {
		return bun.SafeQuery("SELECT id FROM stores WHERE status = 'suspended' AND erased_at IS NULL AND suspension_at <= ? AND id > ? ORDER BY id", by, last.ID)
	}, func(row storeRow) uuid.UUID { return row.ID })
}

func (s *Stores) DueToOpen(ctx context.Context, now time.Time) batch.Backlog[uuid.UUID] {
	return pgstore.DueIDs(ctx, s.DB, "stores", "next_opens_at", bun.SafeQuery("next_opens_at <= ?", now))
}
