package pgstore

import (
	"context"

	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/platform/postgres"
)

// Notes implements ports.Notes.
type Notes struct {
	DB *postgres.DB
}

func (n *Notes) Forbid(ctx context.Context, paymentIDs []string) error {
	_, err := n.DB.Conn(ctx).ExecContext(ctx,
		"INSERT INTO payments_without_notes SELECT id FROM payments WHERE id = ANY (?::text[]) ORDER BY id ON CONFLICT DO NOTHING",
		pgdialect.Array(paymentIDs))
	return err
}

// EraseForbidden leaves a payment that is locked to the next pass.
func (n *Notes) EraseForbidden(ctx context.Context) error {
	_, err := n.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE payments SET settlement_note = '' WHERE id = ANY (ARRAY(
			SELECT id FROM payments JOIN payments_without_notes ON payment_id = id
			WHERE settlement_note <> '' FOR UPDATE OF payments SKIP LOCKED))`)
	return err
}
