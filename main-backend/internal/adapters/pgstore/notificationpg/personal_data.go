package notificationpg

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
		DELETE FROM mails WHERE account_id = ?0;
		DELETE FROM notices WHERE account_id = ?0;
		DELETE FROM push_devices WHERE account_id = ?0;
		DELETE FROM notice_switches WHERE account_id = ?0;
		DELETE FROM advert_consents WHERE account_id = ?0`, accountID)
	return err
}

func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "UPDATE notices SET store_name = '', note = '' WHERE store_id = ?", storeID)
	return err
}
