package orderingpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/ports/orderingports"
	"lastcall/platform/postgres"
)

// PersonalData implements orderingports.OrderErasure. Orders are erased outside a transaction, in turn with their archived copies.
type PersonalData struct {
	DB *postgres.DB
}

const blankAddress = `store_address_postal_code = '', store_address_street = '', store_address_detail = '', store_address_sido = '',
	store_address_sigungu = '', store_address_bname = '', store_address_lat = 0, store_address_lng = 0,
	store_address_nearest_station = '', store_address_walking_minutes = NULL`

// Scrub raises the versions, so that a copy which the archive job made before it is not trusted.
func (p *PersonalData) Scrub(ctx context.Context, filter orderingports.OrderFilter) error {
	scrub := `UPDATE orders SET version = version + 1, receipt_url = '',
		timeline = (SELECT jsonb_agg(change - 'note' ORDER BY n) FROM jsonb_array_elements(timeline) WITH ORDINALITY AS t (change, n))`
	if filter.StoreID != uuid.Nil {
		scrub += ", store_name = '', store_phone = '', " + blankAddress + " WHERE store_id = ?0 AND store_name <> ''"
	} else {
		scrub += " WHERE customer_id = ?1 AND (receipt_url <> '' OR jsonb_path_exists(timeline, '$[*].note'))"
	}
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM waiting_entries WHERE customer_id = ?1;"+scrub, filter.StoreID, filter.CustomerID)
	return err
}

func (p *PersonalData) AnyUnfinished(ctx context.Context, storeID uuid.UUID) (bool, error) {
	return p.DB.Conn(ctx).NewSelect().Table("orders").Where("store_id = ? AND "+pgstore.UnfinishedOrder, storeID).Exists(ctx)
}

func (p *PersonalData) Erased(ctx context.Context, customerID, storeID uuid.UUID) (customer, shop bool, err error) {
	err = p.DB.Conn(ctx).NewRaw(`SELECT
		EXISTS (SELECT FROM accounts WHERE id = ? AND subject IS NULL),
		EXISTS (SELECT FROM stores WHERE id = ? AND erased_at IS NOT NULL)`, customerID, storeID).Scan(ctx, &customer, &shop)
	return customer, shop, err
}
