package catalogpg

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/postgres"
)

// Favourites implements catalogports.Favourites.
type Favourites struct {
	DB *postgres.DB
}

func (f *Favourites) Add(ctx context.Context, customerID, storeID uuid.UUID, now time.Time) error {
	_, err := f.DB.Conn(ctx).ExecContext(ctx,
		"INSERT INTO favourites (customer_id, store_id, added_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING", customerID, storeID, now)
	return err
}

func (f *Favourites) Remove(ctx context.Context, customerID, storeID uuid.UUID) error {
	_, err := f.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM favourites WHERE customer_id = ? AND store_id = ?", customerID, storeID)
	return err
}
