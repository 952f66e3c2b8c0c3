package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/uptrace/bun/dialect/pgdialect"

	"lastcall/payment-backend/internal/ports"
	"lastcall/platform/postgres"
)

// Books implements ports.Books.
type Books struct {
	DB *postgres.DB
}

func (b *Books) Stores(ctx context.Context, after uuid.UUID, limit int) (stores []uuid.UUID, err error) {
	err = b.DB.Conn(ctx).NewRaw("SELECT DISTINCT store_id FROM merchant_accounts WHERE store_id > ? ORDER BY store_id LIMIT ?", after, limit).Scan(ctx, &stores)
	return stores, err
}

func (b *Books) Named(ctx context.Context, paymentIDs []string) ([]ports.AgedPayment, error) {
	if len(paymentIDs) == 0 {
		return nil, nil
	}
	var rows []paymentRow
	err := b.DB.Conn(ctx).NewRaw("SELECT *, extract(epoch FROM now() - changed_at)::float8 AS age_seconds FROM payments WHERE id = ANY (?::text[])",
		pgdialect.Array(paymentIDs)).Scan(ctx, &rows)
	return convert(rows, func(row paymentRow) ports.AgedPayment {
		return ports.AgedPayment{State: row.state(), Age: time.Duration(row.AgeSeconds * float64(time.Second))}
	}), err
}

func (b *Books) Changed(ctx context.Context, storeID uuid.UUID, from, until time.Time) (changes []ports.Change, err error) {
	err = b.DB.Conn(ctx).NewRaw(`
		SELECT id AS payment_id, charged > 0 OR refund_total > 0 OR evidence_status IS NOT NULL OR on_marketplace AS has_money
		FROM payments WHERE store_id = ? AND changed_at >= ? AND changed_at < ?`, storeID, from, until).Scan(ctx, &changes)
	return changes, err
}

func (b *Books) ChangedOrUnfinished(ctx context.Context, since time.Time) (ids []string, err error) {
	err = b.DB.Conn(ctx).NewRaw("SELECT id FROM payments WHERE changed_at >= ? OR unfinished", since).Scan(ctx, &ids)
	return ids, err
}
