package supportpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/ports/catalogports"
	"lastcall/platform/postgres"
)

// PersonalData implements privacyports.PersonalData and privacyports.Disputes.
type PersonalData struct {
	DB       *postgres.DB
	Removals catalogports.ImageRemovals
}

// EraseAccount erases all that anyone has written in the customer's complaints, and the photos.
func (p *PersonalData) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	var photos []uuid.UUID
	err := p.DB.Conn(ctx).NewRaw(`
		WITH erased AS (UPDATE complaints SET text = '', photos = '[]', answer = '', objection = '', reply = '', notes = '[]' WHERE customer_id = ?0)
		SELECT photo::uuid FROM complaints, jsonb_array_elements_text(photos) photo WHERE customer_id = ?0`, accountID).Scan(ctx, &photos)
	if err != nil || len(photos) == 0 {
		return err
	}
	return p.Removals.Schedule(ctx, photos, 0)
}

// EraseStore leaves the customers their own words, and the replies that they were given.
func (p *PersonalData) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	_, err := p.DB.Exec(ctx, "UPDATE complaints SET answer = '', notes = '[]' WHERE store_id = $1", storeID)
	return err
}

func (p *PersonalData) AnyOpen(ctx context.Context, accountID uuid.UUID) (found bool, err error) {
	err = p.DB.Conn(ctx).NewRaw(`SELECT
		EXISTS (SELECT FROM complaints WHERE customer_id = ?0 AND status <> 'closed')
		OR EXISTS (SELECT FROM complaints WHERE store_id = ANY (ARRAY(SELECT id FROM stores WHERE seller_id = ?0)) AND status <> 'closed')`, accountID).Scan(ctx, &found)
	return found, err
}
