package pgstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"lastcall/platform/postgres"
)

// Withdrawals implements ports.Withdrawals.
type Withdrawals struct {
	DB *postgres.DB
}

func (w *Withdrawals) Add(ctx context.Context, storeID uuid.UUID) error {
	_, err := w.DB.Conn(ctx).ExecContext(ctx,
		"WITH erased AS (DELETE FROM payout_accounts WHERE store_id = ?0) INSERT INTO store_withdrawals (store_id) VALUES (?0) ON CONFLICT DO NOTHING", storeID)
	return err
}

// After keeps its subqueries apart with OFFSET 0, so that a batch looks up the sales of no store beyond it.
func (w *Withdrawals) After(ctx context.Context, storeID uuid.UUID, cutOff time.Time, limit int) (stores []uuid.UUID, err error) {
	err = w.DB.Conn(ctx).NewRaw(`
		SELECT store_id FROM (SELECT store_id FROM store_withdrawals WHERE store_id > ? ORDER BY store_id OFFSET 0) w
		WHERE NOT EXISTS (SELECT FROM payments WHERE store_id = w.store_id AND announced_at > ? OFFSET 0)
		ORDER BY store_id LIMIT ?`, storeID, cutOff, limit).Scan(ctx, &stores)
	return stores, err
}

func (w *Withdrawals) SoldSince(ctx context.Context, storeID uuid.UUID, cutOff time.Time) (bool, error) {
	return w.DB.Conn(ctx).NewSelect().Table("payments").Where("store_id = ? AND announced_at > ?", storeID, cutOff).Exists(ctx)
}

func (w *Withdrawals) Lock(ctx context.Context, storeID uuid.UUID) error {
	_, err := w.DB.Conn(ctx).ExecContext(ctx, "SELECT FROM merchant_accounts WHERE store_id = ? ORDER BY portone_store_id FOR UPDATE", storeID)
	return err
}

func (w *Withdrawals) Erase(ctx context.Context, storeID uuid.UUID) error {
	_, err := w.DB.Conn(ctx).ExecContext(ctx,
		"WITH erased AS (DELETE FROM merchant_accounts WHERE store_id = ?0) DELETE FROM store_withdrawals WHERE store_id = ?0", storeID)
	return err
}
