package pgstore

import (
	"context"

	"github.com/google/uuid"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/postgres"
)

// PersonalData implements ports.PersonalData.
type PersonalData struct {
	DB *postgres.DB
}

func (p *PersonalData) Payments(ctx context.Context, customerID uuid.UUID) ([]ports.OwnPayment, error) {
	return postgres.All[ports.OwnPayment](ctx, p.DB, `
		SELECT id, order_id, store_id, created_at, cart_amount AS amount, charged, refunded, settled_outside, pay_method, receipt_url
		FROM payments WHERE customer_id = $1 ORDER BY created_at, id`, customerID)
}

func (p *PersonalData) Accounts(ctx context.Context, storeIDs []uuid.UUID) ([]ports.OwnAccount, error) {
	return postgres.All[ports.OwnAccount](ctx, p.DB, `
		SELECT store_id, portone_store_id AS port_one_store_id, channel_key, pg_provider AS provider
		FROM merchant_accounts WHERE store_id = ANY ($1) ORDER BY store_id, portone_store_id`, storeIDs)
}
