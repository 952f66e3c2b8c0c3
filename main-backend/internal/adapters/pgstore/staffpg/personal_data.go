package staffpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData.
type PersonalData struct {
	DB *postgres.DB
}

func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE store_members SET name = '', removed_at = coalesce(removed_at, now()) WHERE member_id = ?0;
		DELETE FROM invitations WHERE owner_id = ?0;
		DELETE FROM api_keys WHERE owner_id = ?0`, accountID)
	return err
}

func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM store_members WHERE store_id = ?", storeID)
	return err
}
