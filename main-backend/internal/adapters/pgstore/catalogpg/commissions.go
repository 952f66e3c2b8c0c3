package catalogpg

import (
	"context"

	"github.com/google/uuid"

	"lastcall/main-backend/internal/adapters/pgstore"
	"lastcall/main-backend/internal/domain/commission"
	"lastcall/main-backend/internal/domain/money"
	"lastcall/main-backend/internal/domain/store"
	"lastcall/platform/postgres"
)

// Commissions implements catalogports.Commissions.
type Commissions struct {
	DB *postgres.DB
}

// rateOfStore gives the store "s" its rateRow.
const rateOfStore = `LATERAL (
	SELECT coalesce(own.basis_points, usual.basis_points) AS basis_points, coalesce(own.fixed, usual.fixed) AS fixed, own.store_id IS NOT NULL AS overridden
	FROM usual_commission usual LEFT JOIN store_commissions own ON own.store_id = s.id WHERE only_row) rate`

type rateRow struct {
	BasisPoints int
	Fixed       money.KRW
	Overridden  bool
}

func (r rateRow) rate() commission.Rate {
	return commission.Rate{BasisPoints: r.BasisPoints, Fixed: r.Fixed}
}

func (c *Commissions) Usual(ctx context.Context) (commission.Rate, error) {
	row, err := postgres.One[rateRow](ctx, c.DB, "SELECT basis_points, fixed FROM usual_commission")
	return row.rate(), err
}

func (c *Commissions) LockUsual(ctx context.Context) (commission.Rate, error) {
	row, err := postgres.One[rateRow](ctx, c.DB, "SELECT basis_points, fixed FROM usual_commission FOR UPDATE")
	return row.rate(), err
}

func (c *Commissions) SetUsual(ctx context.Context, rate commission.Rate) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, `
		UPDATE usual_commission SET basis_points = ?, fixed = ?;
		INSERT INTO untold_commissions SELECT id FROM stores WHERE erased_at IS NULL AND NOT EXISTS (SELECT FROM store_commissions WHERE store_id = id)
		ORDER BY id `+orHoldRow, rate.BasisPoints, rate.Fixed)
	return err
}

func (c *Commissions) Of(ctx context.Context, storeID uuid.UUID) (commission.Terms, error) {
	row, err := postgres.One[rateRow](ctx, c.DB, "SELECT rate.* FROM stores s, "+rateOfStore+" WHERE s.id = $1 AND s.erased_at IS NULL", storeID)
	return commission.Terms{Rate: row.rate(), Overridden: row.Overridden}, pgstore.OrMissing(err, store.ErrNotFound)
}

func (c *Commissions) Override(ctx context.Context, storeID uuid.UUID, rate *commission.Rate) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM store_commissions WHERE store_id = ?", storeID)
	if err == nil && rate != nil {
		_, err = c.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO store_commissions VALUES (?, ?, ?)", storeID, rate.BasisPoints, rate.Fixed)
	}
	return err
}

// orHoldRow keeps the job from taking a row that is listed already, until the new rate is committed.
const orHoldRow = "ON CONFLICT (store_id) DO UPDATE SET store_id = EXCLUDED.store_id"

func (c *Commissions) AddUntold(ctx context.Context, storeID uuid.UUID) error {
	_, err := c.DB.Conn(ctx).ExecContext(ctx, "INSERT INTO untold_commissions VALUES (?) "+orHoldRow, storeID)
	return err
}

func (c *Commissions) Untold(ctx context.Context, after uuid.UUID, limit int) (ids []uuid.UUID, err error) {
	err = c.DB.Conn(ctx).NewRaw("SELECT store_id FROM untold_commissions WHERE store_id > ? ORDER BY store_id LIMIT ?", after, limit).Scan(ctx, &ids)
	return ids, err
}

func (c *Commissions) TakeUntold(ctx context.Context, storeID uuid.UUID) (bool, error) {
	return pgstore.AffectedOne(c.DB.Conn(ctx).ExecContext(ctx, "DELETE FROM untold_commissions WHERE store_id = ?", storeID))
}
