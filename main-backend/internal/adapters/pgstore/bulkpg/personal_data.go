package bulkpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData.
type PersonalData struct {
	DB *postgres.DB
}

func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM imports WHERE account_id = ?", accountID)
	return err
}

// EraseStore also reaches the imports of the store's managers.
func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM imports WHERE store_ids @> ?", pgstore.UUIDs([]uuid.UUID{storeID}))
	return err
}
