package integrationpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData. An event has nothing about a customer.
type PersonalData struct {
	DB *postgres.DB
}

// EraseAccount takes the secrets with the endpoints.
func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, `
		WITH removed AS (DELETE FROM webhook_endpoints WHERE owner_id = ? RETURNING id)
		DELETE FROM webhook_deliveries WHERE endpoint_id = ANY (ARRAY(SELECT id FROM removed))`, accountID)
	return err
}

// EraseStore takes the deliveries with the events.
func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM store_events WHERE store_id = ?", storeID)
	return err
}
