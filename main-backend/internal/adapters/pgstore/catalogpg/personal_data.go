package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData and catalogports.StoreErasure.
type PersonalData struct {
	DB *postgres.DB
}

func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM favourites WHERE customer_id = ?", accountID)
	return err
}

// EraseStore follows MarkErased. It lists the columns that stay, so that a new one is erased by default.
func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	blank := p.DB.Conn(ctx).NewUpdate().Model(newStoreRow(store.State{})).Where("id = ?", storeID).
		ExcludeColumn("id", "seller_id", "status", "suspension_resumes_as", "time_zone", "no_show_policy", "created_at")
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO image_removals (id, next_attempt_at)
		SELECT image::uuid, now() FROM stores, jsonb_array_elements_text(images) image WHERE id = ?0
		UNION ALL SELECT image_id, now() FROM products WHERE store_id = ?0 AND image_id IS NOT NULL ON CONFLICT DO NOTHING;
		?1;
		UPDATE products SET description = '', image_id = NULL, retired_at = coalesce(retired_at, (SELECT erased_at FROM stores WHERE id = ?0)) WHERE store_id = ?0;
		UPDATE business_days SET closing_note = '', recalls = coalesce((SELECT jsonb_agg(recall - 'reason') FROM jsonb_array_elements(recalls) recall), '[]')
		WHERE store_id = ?0 AND (closing_note <> '' OR recalls <> '[]');
		DELETE FROM favourites WHERE store_id = ?0`, storeID, blank)
	return err
}

func (p *PersonalData) NotErased(ctx context.Context, sellerID uuid.UUID) (ids []uuid.UUID, err error) {
	err = p.DB.Conn(ctx).NewRaw("SELECT id FROM stores WHERE seller_id = ? AND erased_at IS NULL", sellerID).Scan(ctx, &ids)
	return ids, err
}

func (p *PersonalData) AnySuspended(ctx context.Context, sellerID uuid.UUID) (bool, error) {
	return p.DB.Conn(ctx).NewSelect().Table("stores").Where("seller_id = ? AND erased_at IS NULL AND status = ?", sellerID, store.Suspended).Exists(ctx)
}

func (p *PersonalData) MarkErased(ctx context.Context, storeID uuid.UUID, now time.Time) (bool, error) {
	return pgstore.AffectedOne(p.DB.Conn(ctx).ExecContext(ctx,
		"UPDATE stores SET erased_at = ? WHERE id = ? AND erased_at IS NULL AND status <> ?", now, storeID, store.Suspended))
}
