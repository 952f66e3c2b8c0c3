package orderingpg

import (
	"context"
	"sync/atomic"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/platform/postgres"
)

// UnnumberedOrders implements orderingports.UnnumberedOrders.
type UnnumberedOrders struct {
	DB       *postgres.DB
	finished atomic.Bool
}

func (u *UnnumberedOrders) After(ctx context.Context) (uuid.UUID, bool, error) {
	if u.finished.Load() {
		return uuid.Nil, false, nil
	}
	var last uuid.NullUUID
	err := u.DB.Conn(ctx).NewRaw("SELECT numbered_until FROM installation").Scan(ctx, &last)
	u.finished.Store(err == nil && !last.Valid)
	return last.UUID, last.Valid, err
}

func (u *UnnumberedOrders) Number(ctx context.Context, ids []uuid.UUID) error {
	var last uuid.NullUUID
	if len(ids) > 0 {
		last = pgstore.NullUUID(ids[len(ids)-1])
	}
	_, err := u.DB.Conn(ctx).ExecContext(ctx, `
		INSERT INTO order_numbers (order_id, old_id) SELECT id, id FROM unnest(?) id ON CONFLICT DO NOTHING;
		UPDATE installation SET numbered_until = ? WHERE numbered_until IS NOT NULL`, pgstore.UUIDs(ids), last)
	return err
}
