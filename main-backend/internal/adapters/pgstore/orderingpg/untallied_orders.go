package orderingpg

import (
	"context"

	"lastcall/main-backend/internal/domain/order"
	"lastcall/platform/postgres"
)

// UntalliedOrders implements orderingports.UntalliedOrders.
type UntalliedOrders struct {
	DB *postgres.DB
}

func (u *UntalliedOrders) PaymentIDs(ctx context.Context, after string, limit int) ([]string, error) {
	var ids []string
	err := u.DB.Conn(ctx).NewRaw("SELECT payment_id FROM untallied_orders WHERE payment_id > ? ORDER BY payment_id LIMIT ?", after, limit).Scan(ctx, &ids)
	return ids, err
}

func (u *UntalliedOrders) Tally(ctx context.Context, s order.State) error {
	_, err := u.DB.Conn(ctx).ExecContext(ctx, `
		WITH taken AS (DELETE FROM untallied_orders WHERE payment_id = ? RETURNING payment_id, last_entry)
		SELECT tally_past_order(payment_id, last_entry, ?, ?, ?, ?) FROM taken`,
		s.PaymentID, s.Status == order.Completed, s.Refund.PaidBack(), s.Refund.SettledOutside, newOrderRow(s).Timeline)
	return err
}
