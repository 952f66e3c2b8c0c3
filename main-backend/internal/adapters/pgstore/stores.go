package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun"

	"lastcall/main-backend/internal/domain/store"
	"lastcall/main-backend/internal/ports"
	"lastcall/platform/page"
	"lastcall/platform/postgres"
)

// Stores implements ports.Stores.
type Stores struct {
	DB *postgres.DB
}

func (s *Stores) Save(ctx context.Context, state store.State) error {
	_, err := s.DB.Conn(ctx).NewInsert().Model(newStoreRow(state)).On("CONFLICT (id) DO UPDATE").Returning("").Exec(ctx)
	return err
}

func (s *Stores) Get(ctx context.Context, id uuid.UUID) (store.State, error) {
	row := storeRow{ID: id}
	err := s.DB.Conn(ctx).NewSelect().Model(&row).WherePK().Scan(ctx)
	return row.state(), orMissing(err, store.ErrNotFound)
}

func (s *Stores) Lock(ctx context.Context, id uuid.UUID) (*store.Store, error) {
	row := storeRow{ID: id}
	err := s.DB.Conn(ctx).NewSelect().Model(&row).WherePK().For(forUpdate).Scan(ctx)
	return store.Restore(row.state()), orMissing(err, store.ErrNotFound)
}

func (s *Stores) Verify(ctx context.Context, claim store.Claim) error {
	return orMissing(s.claimed(ctx, claim).Column("s.id").Scan(ctx, new(storeRow)), store.ErrNotFound)
}

func (s *Stores) GetOwn(ctx context.Context, claim store.Claim) (store.State, error) {
	var row storeRow
	err := s.claimed(ctx, claim).Scan(ctx, &row)
	return row.state(), orMissing(err, store.ErrNotFound)
}

func (s *Stores) claimed(ctx context.Context, claim store.Claim) *bun.SelectQuery {
	return s.DB.Conn(ctx).NewSelect().Model((*storeRow)(nil)).Join("JOIN accounts a ON a.id = s.seller_id AND a.erase_at IS NULL").
		Where("s.id = ? AND s.seller_id = ?", claim.StoreID, claim.SellerID)
}

func (s *Stores) ListOfSeller(ctx context.Context, sellerID uuid.UUID, request page.Request) (page.List[store.State], error) {
	query := s.DB.Conn(ctx).NewSelect().Where("seller_id = ?", sellerID)
	list, err := pageByID(ctx, query, request, func(row storeRow) uuid.UUID { return row.ID })
	return page.Map(list, storeRow.state), err
}

func (s *Stores) IDsOfSeller(ctx context.Context, sellerID uuid.UUID) ([]uuid.UUID, error) {
	var ids []uuid.UUID
	err := s.DB.Conn(ctx).NewRaw("SELECT id FROM stores WHERE seller_id = ? ORDER BY id", sellerID).Scan(ctx, &ids)
	return ids, err
}

func (s *Stores) DueToOpen(ctx context.Context, now time.Time) ports.Backlog[uuid.UUID] {
	return dueIDs(ctx, s.DB, "stores", "next_opens_at", bun.SafeQuery("next_opens_at <= ?", now))
}
