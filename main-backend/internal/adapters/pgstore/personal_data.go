package pgstore

import (
	"context"

	"github.com/google/uuid"
	"github.com/uptrace/bun"
)

// EraseAccount deletes the account's own keys. Other callers' keys for its orders stay, or a retry would refund again.
func (k *IdempotencyKeys) EraseAccount(ctx context.Context, accountID uuid.UUID) error {
	if _, err := k.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM idempotency_keys WHERE caller = ?", accountID); err != nil {
		return err
	}
	return k.scrubOrders(ctx, "customer_id", accountID, `{"receipt_url": null}`)
}

func (k *IdempotencyKeys) EraseStore(ctx context.Context, storeID uuid.UUID) error {
	return k.scrubOrders(ctx, "store_id", storeID, `{"store_name": "", "store_phone": "", "store_address": null, "receipt_url": null}`)
}

// scrubOrders takes the notes out of the stored orders that have the id in the column, and overwrites some other fields.
// Only an order is about a customer.
func (k *IdempotencyKeys) scrubOrders(ctx context.Context, column bun.Ident, id uuid.UUID, overwrite string) error {
	_, err := k.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE idempotency_keys SET answer = (
			SELECT convert_to((jsonb_set(kept, '{timeline}', jsonb_agg(change - 'note' ORDER BY n)) || ?2::jsonb)::text, 'UTF8')
			FROM CAST(convert_from(answer, 'UTF8') AS jsonb) AS kept, jsonb_array_elements(kept -> 'timeline') WITH ORDINALITY AS t (change, n)
			GROUP BY kept)
		WHERE ?0 = ?1 AND customer_id IS NOT NULL`, column, id, overwrite)
	return err
}
